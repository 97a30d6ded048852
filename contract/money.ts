import { plainDigits } from "./text"

export const CURRENCY_CODE = "pkr"

const grouping = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 })

/** `Rs. 224,999` in every locale, so that the server, the browser and the chat message agree. */
export function formatRupees(amount: number): string {
  return `Rs. ${grouping.format(amount)}`
}

/** As parts of a pattern, in English, Roman Urdu and Urdu. */
export const MONEY_WORDS = {
  rupees: String.raw`(?:rupees?|rupay|rupe?ye|rs|pkr|روپے|روپیہ|روپئے)\.?`,
  thousand: "(?:k|haz+aa?r|thousand|ہزار)",
  lakh: "(?:lac|laa?kh|لاکھ)s?",
}

// Groups are Western (124,999) or South Asian (1,24,999). "36,5" is neither, and is refused.
const PRICE = new RegExp(
  String.raw`^(?:${MONEY_WORDS.rupees})?(\d+|\d{1,3}(?:,\d{2,3})*,\d{3})(?:\.(\d+))?` +
    `(?:(${MONEY_WORDS.thousand})|(${MONEY_WORDS.lakh}))?(?:/[-=]?)?(?:${MONEY_WORDS.rupees})?$`,
)

/** Whole rupees from `Rs. 45,000/-`, `45k`, `32 hazar` or `1.25 lac`, in Urdu digits too. Else `null`. */
export function parseRupees(typed: string): number | null {
  const plain = plainDigits(typed).toLowerCase().replace(/\s/g, "")
  const [, whole, fraction = "", thousands, lakhs] = PRICE.exec(plain) ?? []
  const multiple = thousands ? 1000 : lakhs ? 100_000 : 1
  // "45.000" is 45 rupees to one person and 45,000 to another.
  if (!whole || (multiple === 1 && fraction.length > 2)) return null
  const scaled = Number(whole.replaceAll(",", "") + fraction) * multiple
  const amount = scaled / 10 ** fraction.length
  return Number.isSafeInteger(amount) ? amount : null
}
