import { t } from "./language"

export const HOUR_MS = 60 * 60 * 1000
export const DAY_MS = 24 * HOUR_MS

/** Karachi's clock is five hours ahead of UTC all year. */
export const SHOP_UTC_OFFSET_MS = 5 * HOUR_MS

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ")

/** A date whose UTC fields are what the shop's clock shows at that instant. */
export function onShopClock(instant: Date | string | number): Date {
  return new Date(new Date(instant).getTime() + SHOP_UTC_OFFSET_MS)
}

/** `5 Mar`. */
export function formatShopDay(instant: string): string {
  const clock = onShopClock(instant)
  return `${clock.getUTCDate()} ${t(MONTHS[clock.getUTCMonth()]!)}`
}

/** `5 Mar 2026`. */
export function formatShopDate(instant: string): string {
  return `${formatShopDay(instant)} ${onShopClock(instant).getUTCFullYear()}`
}

/** `5 Mar 2026, 9:30 PM`. Not by `Intl`, whose spacing differs between the server and old browsers. */
export function formatShopTime(instant: string): string {
  const clock = onShopClock(instant)
  const hour = clock.getUTCHours()
  const minute = String(clock.getUTCMinutes()).padStart(2, "0")
  const time = `${hour % 12 || 12}:${minute} ${t(hour < 12 ? "AM" : "PM")}`
  return `${formatShopDate(instant)}${t(", ")}${time}`
}

/** `2026-03-05`. */
export function shopDay(instant: Date | string | number): string {
  return onShopClock(instant).toISOString().slice(0, 10)
}

export function startOfDay(day: string): Date {
  return new Date(Date.parse(day) - SHOP_UTC_OFFSET_MS)
}

/** The day's last millisecond. */
export function endOfDay(day: string): Date {
  return new Date(startOfDay(day).getTime() + DAY_MS - 1)
}

/** `now`, `5 min`, `3 h` or `12 d`. */
export function formatAge(instant: string, now = Date.now()): string {
  const minutes = Math.floor((now - Date.parse(instant)) / 60_000)
  if (minutes < 1) return "now"
  if (minutes < 60) return `${minutes} min`
  return minutes < 24 * 60
    ? `${Math.floor(minutes / 60)} h`
    : `${Math.floor(minutes / (24 * 60))} d`
}

/** The 31st becomes the last day of a shorter month. */
export function addMonths(day: string, months: number): string {
  const [year = 0, month = 0, date = 0] = day.split("-").map(Number)
  const last = new Date(Date.UTC(year, month + months, 0)).getUTCDate()
  return new Date(Date.UTC(year, month - 1 + months, Math.min(date, last)))
    .toISOString()
    .slice(0, 10)
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10)
}
