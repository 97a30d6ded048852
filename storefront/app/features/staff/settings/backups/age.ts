import { countOf } from "~/lib/count-of"

export function ageOf(instant: string, now: number): string {
  const hours = Math.floor((now - Date.parse(instant)) / 3_600_000)
  if (hours < 1) return "within the last hour"
  return `${hours < 48 ? countOf(hours, "hour") : countOf(Math.floor(hours / 24), "day")} ago`
}
