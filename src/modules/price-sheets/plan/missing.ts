// What becomes of a row that the shop has no variant for. Nothing doubtful is created.
import { formatRupees } from "#contract/money"
import type { SheetSummary } from "#contract/price-sheet"
import type { Term } from "#contract/taxonomy"
import { inTurns } from "../in-turns"
import { ownId } from "../list/entry"
import { Problem } from "../words/amounts"
import { PHONES } from "../words/categories"
import { oddityIn } from "../words/configuration"
import { hasLesser, labelOf, lesserLabelOf, takeFacts, takeWarnings } from "../words/facts"
import { keyOf } from "../words/key"
import { kinOf, type Extension } from "./additions"
import type { Creation } from "./creations"
import { placeOf, skip, type Draft } from "./draft"
import { isNear, Likeness } from "./likeness"
import type { Missing } from "./match"
import type { Reading } from "./readings"
import type { Lead, Shelf } from "./shelf"
import { BORROWED } from "./wish"

export interface Circumstances {
  kind: SheetSummary["kind"]
  /** Of new products whose rows name none. */
  category: Term
  brands: Term[]
  /** Some of its rows have a model's number, and some are about the shop's own products. */
  hasModels: boolean
  hasUpdates: boolean
}

/** Of the cheapest that the shop has of the model. */
const LEAST_SHARE = 1 / 3
/** Among phones, a row with no number in its name and less than this is a charge of some kind. */
const LEAST_PHONE_PRICE = 2000

export async function sortMissing(
  missing: (Draft & Missing)[],
  shelf: Shelf,
  circumstances: Circumstances,
): Promise<{ extensions: Extension[]; creations: Creation[] }> {
  const extensions: Extension[] = []
  const creations: Creation[] = []
  if (missing.length === 0) return { extensions, creations }
  const likeness = await Likeness.of(shelf.names)
  const skus = new Map<string | undefined, Draft>()

  await inTurns(missing, ({ lead, ...draft }) => {
    const { wish } = draft
    const sku = wish.entry.cells.sku?.toLowerCase()
    const holder = skus.get(sku) ?? draft
    if (sku) skus.set(sku, holder)
    const kin = lead ? kinOf(draft, lead, shelf) : []
    const reading = lead?.reading ?? wish.fresh
    const problem =
      refusal(draft, circumstances, lead ? undefined : resemblance(draft, likeness, shelf)) ??
      (holder.wish.key === wish.key
        ? undefined
        : new Problem(`Its SKU is also that of ${placeOf(holder)}.`)) ??
      (reading && !ownId(wish.entry)
        ? doubtIn(draft, reading, lead, shelf, circumstances)
        : undefined)

    if (problem || !reading) {
      skip(draft, problem ?? NO_PRICE)
    } else if (kin instanceof Problem) {
      skip(draft, kin)
    } else if (kin.length > 0) {
      extensions.push({ ...draft, reading, kin })
    } else if (lead && !labelOf(wish.facts)) {
      skip(draft, new Problem(`The shop's ${lead.products[0]?.title} has no variant yet.`))
    } else {
      const bare = takeFacts(lead?.products[0]?.title ?? "").rest
      const name = lead
        ? `${bare} ${lesserLabelOf(wish.facts) || labelOf(wish.facts)}`
        : reading.name
      creations.push({ ...draft, reading: { ...reading, name } })
    }
  })
  return { extensions, creations }
}

const NO_PRICE = new Problem("The shop doesn't have this, and the row gives no price for it.", true)

function refusal(
  { wish, row }: Draft,
  { kind }: Circumstances,
  like?: Problem,
): Problem | undefined {
  if (like) return like
  if (kind === "file") return wish.price === undefined ? NO_PRICE : undefined
  const label = lesserLabelOf(wish.facts)
  const name = label && !hasLesser(takeFacts(row.title).facts) ? `${label} ${row.title}` : row.title
  return new Problem(
    `The shop has no ${name}. A pasted list changes prices, and adds nothing.`,
    true,
  )
}

function resemblance({ wish }: Draft, likeness: Likeness, { names }: Shelf): Problem | undefined {
  const like = wish.fresh && !ownId(wish.entry) && likeness.find(wish.fresh.name, wish)
  if (!like) return undefined
  const place = names.vocabulary.categories.nameOf(wish.categories)
  const message = names.isIn(like, wish.categories)
    ? `It resembles the shop's ${like.title}, and may be the same or another one.`
    : `It stands under ${place}, and the shop's ${like.title} is not one of those.`
  return new Problem(message, true)
}

function doubtIn(
  { wish }: Draft,
  reading: Reading,
  lead: Lead | undefined,
  { byProduct, names }: Shelf,
  { category, brands, hasModels, hasUpdates }: Circumstances,
): Problem | undefined {
  const { brand, among, price = 0, entry } = wish
  const { name } = reading
  const { model, ram, configuration } = entry.cells
  const isPhone =
    category.handle === PHONES &&
    !wish.categories[0] &&
    !names.vocabulary.categories.inName(name)[0]
  const [warning] = isPhone && !lead ? takeWarnings(name).warnings : []
  const likeBrand =
    brand &&
    !brand.handle &&
    !names.vocabulary.brands.known(brand.name) &&
    brands.find((each) => isNear(keyOf(each.name), brand.key))
  const kin = lead?.products.flatMap(({ id }) => byProduct.get(id) ?? []) ?? []
  const cheapest = Math.min(...kin.map((item) => item.price ?? Infinity))
  const isNameless = !/\d/.test(name) && !entry.cells.brand && !wish.brandIsInName

  const message = [
    oddityIn(reading),
    BORROWED.test([model, ram, configuration].join(" ; ")) &&
      reading.ram &&
      `A RAM such as "8+8" is partly borrowed from storage. Write the phone's own RAM.`,
    !lead &&
      /\d ?[/+] ?\d{2}/.test(name) &&
      `The configuration in "${name}" can't be read. Write it as in 8/256.`,
    warning && `"${warning}" is not understood, so this is not added.`,
    likeBrand && `The brand "${brand.name}" resembles the shop's ${likeBrand.name}.`,
    !lead &&
      !brand &&
      among &&
      "Its heading has several brands, and the row doesn't say which it is.",
    kin[0] &&
      cheapest < Infinity &&
      price < cheapest * LEAST_SHARE &&
      `${formatRupees(price)} is far below every price of the shop's ${lead?.products[0]?.title}.`,
    !lead &&
      isPhone &&
      isNameless &&
      !reading.storage &&
      hasModels &&
      price < LEAST_PHONE_PRICE &&
      "It looks like a charge or a remark, and not like a phone. If it is a product, give it a category.",
    !lead &&
      isPhone &&
      isNameless &&
      brand &&
      hasUpdates &&
      `"${name}" has no model's number, and may be a remark on the row above.`,
  ].find((each) => typeof each === "string")
  return message ? new Problem(message, true) : undefined
}
