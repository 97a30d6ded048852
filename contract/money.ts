import { plainDigits } from "./digits"

export const CURRENCY_CODE = "pkr"

const grouping = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 })

/** `Rs. 224,999` in every locale, so that the server, the browser and the chat message agree. */
export function formatRupees(amount: number): string {
  return `Rs. ${grouping.format(amount)}`
}

const MULTIPLES: Record<string, number> = { "": 1, k: 1000, lac: 100_000, lakh: 100_000 }

// Groups are Western (124,999) or South Asian (1,24,999). "36,5" is neither, and is refused.
const PRICE =
  /^(?:(?:rs|pkr)\.?)?(\d+|\d{1,3}(?:,\d{2,3})*,\d{3})(?:\.(\d+))?(?:(k|lac|lakh)s?)?(?:\/[-=]?)?(?:rs\.?|pkr)?$/

/** Whole rupees from `Rs. 45,000/-`, `45k` or `1.25 lac`, in Urdu digits too. Else `null`. */
export function parseRupees(typed: string): number | null {
  const plain = plainDigits(typed).toLowerCase().replace(/\s/g, "")
  const [, whole, fraction = "", unit = ""] = PRICE.exec(plain) ?? []
  // "45.000" is 45 rupees to one person and 45,000 to another.
  if (!whole || (!unit && fraction.length > 2)) return null
  const scaled = Number(whole.replaceAll(",", "") + fraction) * (MULTIPLES[unit] ?? 1)
  const amount = scaled / 10 ** fraction.length
  return Number.isSafeInteger(amount) ? amount : null
}
