const clock = new Intl.DateTimeFormat("en-US", {
  timeZone: "Asia/Karachi",
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "numeric",
  minute: "2-digit",
})

/**
 * `5 Mar 2026, 9:30 PM` on the shop's clock. Put together from parts, because the server and an
 * old browser space and order them differently, and hydration needs the same text from both.
 */
export function formatShopTime(instant: string): string {
  const part = partsOf(instant)
  const date = `${part("day")} ${part("month")} ${part("year")}`
  return `${date}, ${part("hour")}:${part("minute")} ${part("dayPeriod")}`
}

/** `5 Mar`. */
export function formatShopDay(instant: string): string {
  const part = partsOf(instant)
  return `${part("day")} ${part("month")}`
}

function partsOf(instant: string): (type: Intl.DateTimeFormatPartTypes) => string {
  const parts = clock.formatToParts(new Date(instant))
  return (type) => parts.find((part) => part.type === type)?.value ?? ""
}
