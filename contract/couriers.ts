/** The usual couriers, each with the start of its tracking page's address where that is known. */
export const TRACKING_PAGES = {
  TCS: "https://www.tcsexpress.com/track/",
  Leopards: "https://pk.leopardscourier.com/shipment_tracking_view?cn_number=",
  "M&P": "https://www.mulphilog.com/tracking/",
  PostEx: "https://postex.pk/tracking?cn=",
  Trax: "https://sonic.pk/tracking?tracking_number=",
  BlueEx: null,
  "Pakistan Post": null,
}

export type UsualCourier = keyof typeof TRACKING_PAGES
export const USUAL_COURIERS = Object.keys(TRACKING_PAGES) as UsualCourier[]

/** The owner's own addresses, in place of the standard ones. */
export type TrackingPages = Record<UsualCourier, string | null>

/** `courier_key` in the database says the same. */
const folded = (name: string): string =>
  name
    .toLowerCase()
    .replace(/\b(couriers?|express|logistics|and)\b|[^\p{L}]/gu, "")
    .replace(/s$/, "")

export function usualCourier(typed: string | null): UsualCourier | undefined {
  return USUAL_COURIERS.find((name) => folded(name) === folded(typed ?? ""))
}

export function trackingUrl(
  courier: string | null,
  number: string | null,
  own?: TrackingPages,
): string | null {
  const known = usualCourier(courier)
  const page = known && (own?.[known] ?? TRACKING_PAGES[known])
  return page && number ? page + encodeURIComponent(number) : null
}

export const MANGLED_MESSAGE =
  "Excel has shortened this number, and its last digits are lost. Take it from the courier's own file."

/** As in `2.63E+13`. */
export function isMangled(number: string): boolean {
  return /^\d([.,]\d+)?e\+\d+$|^\d[.,]\d+e\d+$/i.test(number)
}
