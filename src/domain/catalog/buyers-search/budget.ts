import type { CatalogQuery } from "#contract/catalog"
import { MAX_PRICE } from "#contract/limits"
import { MONEY_WORDS } from "#contract/money"

export type Budget = Pick<CatalogQuery, "min_price" | "max_price">

const { rupees, lakh } = MONEY_WORDS
const THOUSAND = `(?:${MONEY_WORDS.thousand}s?|hza?r|haj+aa?r)`
const whole = (pattern: string): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\d])(?:${pattern})(?![\p{L}\d])`, "gu")

const NUMBERS = Object.entries({
  ...{
    1: "[ae]i?k|one|a|ایک",
    1.25: "sawa|سوا",
    1.5: "d[ei]+[dr]h?|ڈیڑھ",
    2: "do|two|دو",
    2.5: "(?:dh|a[dr]h?)ai|ڈھائی|اڑھائی",
  },
  ...{
    3: "teen|three|تین",
    4: "chaa?r|four|چار",
    5: "paa?nch|five|پانچ",
    10: "d[au]s|ten|دس",
    15: "pand[ae]?rah?|fifteen|پندرہ",
  },
  ...{
    20: "b(?:ee|i)s|twenty|بیس",
    25: "pach+(?:ee|i)s|پچیس",
    30: "t(?:ee|i)s|thirty|تیس",
    35: "p[ae]i?nt(?:ee|i)s|پینتیس",
  },
  ...{
    40: "chaa?l(?:ee|i)s|forty|چالیس",
    50: "p[au]ch+aa?s|fifty|پچاس",
    60: "saa?th|sixty|ساٹھ",
    70: "sat+ar|seventy|ستر",
  },
  ...{ 80: "as+i|eighty|اسی", 90: "na[bw]+[ae]y?|ninety|نوے" },
}).map(([digits, words]) => [whole(`(?:${words})(?= (?:${THOUSAND}|${lakh}))`), digits] as const)

const AMOUNT = String.raw`(?:${rupees} ?)?(?<!\d[.,]?)\d(?:[\d,]*\d)?(?:\.\d+)?(?: ?(?:${THOUSAND}|${lakh}))?(?:/-| ?${rupees})?(?![\d.,]\d| ?(?:mah|mp|w|watt|hz)\b)`
const OF = "(?:k[aei]?y?|ک[ےیا]) "
const THAN = "(?:s[ae]?y|se|سے) "

const BEFORE = {
  min: "over|above|more than|at least|min(?:imum)?|from|starting(?: from| at)?|kam (?:se|az) kam|کم از کم|>=?",
  max: String.raw`u?nd[ae]?r|below|(?:less|lower|cheaper|not more) th[ae]n|up ?to|till|with ?in|(?<!pro )max(?:imum)?|budget(?: of| is| hai)?|z[iy]+ada se z[iy]+ada|انڈر|بجٹ|<=?`,
  near: "around|about|approx(?:imately)?|near(?:ly)?|close to|ta[kq]r(?:ee|i)ban|تقریباً?",
}
const AFTER = {
  min: String.raw`${THAN}(?:[ou]+p+[ae]?r|z[iy]+aa?dah?|ab[ao]ve|mehn?g[aei]y?|اوپر|زیادہ)|(?:or|and) (?:more|above|up)|plus|\+`,
  max: `(?:${THAN}|${OF})?(?:k[au]?m|n(?:ee|i)ch[ae]?y?|[au]nd[ae]?r|sast[aei]y?|کم|نیچے|اندر)|t[au]?k|تک|max(?:imum)?|(?:or|and) (?:less|below)|(?:${OF})?(?:budget|بجٹ)|m[ae]i?n|me|میں`,
  near: `(?:${OF})?(?:aa?s ?paa?s|[kq]ar(?:ee|i)b|lag ?bh?ag|قریب|آس پاس|لگ بھگ)`,
}
const anyOf = (cues: Record<string, string>): string => Object.values(cues).join("|")

const RANGE = whole(
  `(?:between |from )?(${AMOUNT}) ?(?:to|[-–]|${THAN}|and|aur|تا|اور) ?(${AMOUNT})(?: (?:${OF})?(?:darm[iy]+an|b(?:ee|i)ch|درمیان|بیچ))?(?: (?:${AFTER.max}))?`,
)
// The "under" of "iphone 17 under 2 lakh" belongs to the amount after it.
const ONE_SIDED = whole(
  `(?:(${anyOf(BEFORE)}) ?)?(${AMOUNT})(?:(?! ?(?:${BEFORE.max}) ?${AMOUNT}) ?(${anyOf(AFTER)}))?`,
)
const LAKH_AND_THOUSANDS = whole(String.raw`(\d) ?${lakh} (\d{1,2}) ?${THOUSAND}`)
const [IN_THOUSANDS, IN_LAKHS] = [THOUSAND, lakh].map(
  (unit) => new RegExp(String.raw`\d ?${unit}`, "u"),
)

/** Nothing is sold for less, so "under 50" is in thousands. */
const LEAST_PRICE = 300
const NEAR = 0.15

function amountOf(typed: string): { rupees: number; number: number; isMoney: boolean } {
  const number = Number(/\d[\d,]*(?:\.\d+)?/.exec(typed)?.[0].replaceAll(",", ""))
  // The "k" of "50000 k andar" is Urdu for "of".
  const unit = IN_LAKHS?.test(typed)
    ? 100_000
    : number < (IN_THOUSANDS?.test(typed) ? 1000 : LEAST_PRICE)
      ? 1000
      : 1
  return {
    rupees: Math.min(Math.round(number * unit), MAX_PRICE),
    number,
    isMoney: /[^\d.]/.test(typed),
  }
}

function sideOf(cue: string | undefined, cues: Record<string, string>): string | undefined {
  return cue && Object.keys(cues).find((side) => new RegExp(`^(?:${cues[side]})$`, "u").test(cue))
}

/**
 * Takes a budget out of lower-case text, as in "under 50k", "30 se 40 hazar" or "ایک لاکھ تک".
 * `isName` says whether a bare number belongs to a product's name.
 */
export function takeBudget(
  typed: string,
  isName: (number: string) => boolean,
): { budget: Budget; rest: string } {
  const budget: Budget = {}
  if (!/\d/.test(typed) && !new RegExp(`${THOUSAND}|${lakh}`).test(typed))
    return { budget, rest: typed }
  const rest = NUMBERS.reduce((text, [words, digits]) => text.replace(words, digits), typed)
    .replace(
      LAKH_AND_THOUSANDS,
      (_, lakhs: string, thousands: string) => `${Number(lakhs) * 100 + Number(thousands)}k`,
    )
    .replace(RANGE, (all, from: string, to: string) => {
      const [low, high] = [amountOf(from), amountOf(to)]
      // "1 to 2 lakh" names its unit once.
      const least =
        !low.isMoney && low.number < high.number
          ? Math.round((low.number * high.rupees) / high.number)
          : low.rupees
      const isRound = low.number % 5 === 0 && high.number % 5 === 0 && low.number >= 20
      if (!(high.isMoney || high.number >= LEAST_PRICE || isRound) || least >= high.rupees)
        return all
      Object.assign(budget, { min_price: least, max_price: high.rupees })
      return " "
    })
    .replace(
      ONE_SIDED,
      (all, before: string | undefined, amount: string, after: string | undefined) => {
        const { rupees: price, number, isMoney } = amountOf(amount)
        // The 13 of "iphone 13 se sasta" is no price, and neither is the 50 of "hot 50 plus".
        const isLikely = after
          ? number >= LEAST_PRICE || (number >= 20 && number % 5 === 0 && after !== "plus")
          : /(00|99)$/.test(amount) && number >= 1000 && !isName(amount)
        if (!before && !isMoney && !isLikely) return all
        const side = sideOf(before, BEFORE) ?? sideOf(after, AFTER) ?? "max"
        if (side !== "max") budget.min_price = Math.round(price * (side === "near" ? 1 - NEAR : 1))
        if (side !== "min") budget.max_price = Math.round(price * (side === "near" ? 1 + NEAR : 1))
        return " "
      },
    )
  return { budget, rest }
}
