/** The usual couriers, each with the start of its tracking page's address where that is known. */
const TRACKING_PAGES: Record<string, string | null> = {
  TCS: "https://www.tcsexpress.com/track/",
  Leopards: "https://pk.leopardscourier.com/shipment_tracking_view?cn_number=",
  "M&P": "https://www.mulphilog.com/tracking/",
  PostEx: "https://postex.pk/tracking?cn=",
  Trax: "https://sonic.pk/tracking?tracking_number=",
  BlueEx: null,
  "Pakistan Post": null,
}

export const USUAL_COURIERS = Object.keys(TRACKING_PAGES)

const folded = (name: string): string =>
  name
    .toLowerCase()
    .replace(/\b(couriers?|express|logistics|and)\b|[^\p{L}]/gu, "")
    .replace(/s$/, "")

export function trackingUrl(courier: string | null, number: string | null): string | null {
  const known = USUAL_COURIERS.find((name) => folded(name) === folded(courier ?? ""))
  const page = known && TRACKING_PAGES[known]
  return page && number ? page + encodeURIComponent(number) : null
}
