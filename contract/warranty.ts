import { plainDigits } from "./text"
import { addDays, addMonths, shopDay } from "./time"

const NUMBERS: Record<string, number> = {
  one: 1,
  two: 2,
  three: 3,
  six: 6,
  seven: 7,
  ek: 1,
  aik: 1,
  ایک: 1,
}
const UNITS = {
  year: "years?|yrs?|saa?l|سال",
  month: "months?|mo|maa?h|mahin[ae]y?|ماہ|مہینے|مہینہ",
  week: "weeks?|haft[ae]y?|ہفتے|ہفتہ",
  day: "days?|din|دن",
}

const LENGTH = new RegExp(
  `(?:^|[^\\d.,\\p{L}])(\\d{1,3}|${Object.keys(NUMBERS).join("|")})[ -]?(?:${Object.values(UNITS)
    .map((each) => `(${each})`)
    .join("|")})(?![a-z])`,
  "giu",
)

/** A length that began before the sale, or that is the phone's age. */
const NOT_FROM_SALE =
  /\b(left|remain\w*|baa?[qk]i|till|until|used|old|expired|no)\b|باقی|\d\s*(-|to)\s*\d/i

export interface WarrantyLength {
  count: number
  unit: keyof typeof UNITS
}

/** From words such as "1 year official warranty". Nothing unless they name exactly one length. */
export function warrantyLength(words: string | null): WarrantyLength | undefined {
  const text = plainDigits(words ?? "")
  const [found, another] = text.matchAll(LENGTH)
  if (!found || another || NOT_FROM_SALE.test(text)) return undefined
  const [, typed = "", ...units] = found
  const count = NUMBERS[typed.toLowerCase()] ?? Number(typed)
  const unit = (Object.keys(UNITS) as WarrantyLength["unit"][])[units.findIndex(Boolean)]
  return unit && count > 0 ? { count, unit } : undefined
}

/** Its last day. The day of delivery is its first. */
export function warrantyEnd(
  words: string | null,
  deliveredAt: string | Date | null | undefined,
): string | null {
  const length = warrantyLength(words)
  if (!length || !deliveredAt) return null
  const { count, unit } = length
  const first = shopDay(deliveredAt)
  if (unit === "day" || unit === "week")
    return addDays(first, count * (unit === "week" ? 7 : 1) - 1)
  const same = addMonths(first, count * (unit === "year" ? 12 : 1))
  return same.slice(-2) === first.slice(-2) ? addDays(same, -1) : same
}
