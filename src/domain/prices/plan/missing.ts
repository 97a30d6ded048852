// What becomes of a row that the shop has no variant for. Nothing doubtful is created.
import { formatRupees } from "#contract/money"
import type { SheetSummary } from "#contract/price-sheet"
import type { TaxonomyEntry } from "#contract/taxonomy"
import { ownId } from "../list/raw-row"
import { flatMapInSlices } from "../slices"
import { RowProblem } from "../words/amounts"
import { PHONES } from "../words/categories"
import { oddityIn } from "../words/configuration"
import { hasLowerValue, labelOf, lowerValueLabel, takeFacts, takeWarnings } from "../words/facts"
import { keyOf } from "../words/text"
import type { Candidates, NameMatch } from "./candidates"
import type { Missing } from "./match"
import type { NameSplit } from "./name-splits"
import type { NewProductRow } from "./new-products"
import { siblingsOf, type NewVariantRow } from "./new-variants"
import { BORROWED } from "./parse-row"
import { placeOf, skip, type PreviewRow } from "./preview-row"
import { isNear, SimilarNames } from "./similar-names"

export interface SheetContext {
  kind: SheetSummary["kind"]
  /** Of new products whose rows name none. */
  category: TaxonomyEntry
  brands: TaxonomyEntry[]
  /** Some of its rows have a model's number, and some are about the shop's own products. */
  hasModels: boolean
  hasUpdates: boolean
}

/** Of the cheapest that the shop has of the model. */
const LEAST_SHARE = 1 / 3
/** Among phones, a row with no number in its name and less than this is a charge of some kind. */
const LEAST_PHONE_PRICE = 2000

export async function splitMissing(
  missing: (PreviewRow & Missing)[],
  candidates: Candidates,
  sheet: SheetContext,
): Promise<{ newVariants: NewVariantRow[]; newProducts: NewProductRow[] }> {
  const newVariants: NewVariantRow[] = []
  const newProducts: NewProductRow[] = []
  if (missing.length === 0) return { newVariants, newProducts }
  const similar = await SimilarNames.of(candidates.names)
  const skus = new Map<string | undefined, PreviewRow>()

  await flatMapInSlices(missing, ({ nameMatch, ...previewRow }) => {
    const { parsed } = previewRow
    const sku = parsed.entry.cells.sku?.toLowerCase()
    const holder = skus.get(sku) ?? previewRow
    if (sku) skus.set(sku, holder)
    const siblings = nameMatch ? siblingsOf(previewRow, nameMatch, candidates) : []
    const reading = nameMatch?.reading ?? parsed.fresh
    const problem =
      refusal(
        previewRow,
        sheet,
        nameMatch ? undefined : resemblance(previewRow, similar, candidates),
      ) ??
      (holder.parsed.key === parsed.key
        ? undefined
        : new RowProblem(`Its SKU is also that of ${placeOf(holder)}.`)) ??
      (reading && !ownId(parsed.entry)
        ? doubtIn(previewRow, reading, nameMatch, candidates, sheet)
        : undefined)

    if (problem || !reading) {
      skip(previewRow, problem ?? NO_PRICE)
    } else if (siblings instanceof RowProblem) {
      skip(previewRow, siblings)
    } else if (siblings.length > 0) {
      newVariants.push({ ...previewRow, reading, siblings })
    } else if (nameMatch && !labelOf(parsed.facts)) {
      skip(
        previewRow,
        new RowProblem(`The shop's ${nameMatch.products[0]?.title} has no variant yet.`),
      )
    } else {
      const bare = takeFacts(nameMatch?.products[0]?.title ?? "").rest
      const name = nameMatch
        ? `${bare} ${lowerValueLabel(parsed.facts) || labelOf(parsed.facts)}`
        : reading.name
      newProducts.push({ ...previewRow, reading: { ...reading, name } })
    }
  })
  return { newVariants, newProducts }
}

const NO_PRICE = new RowProblem(
  "The shop doesn't have this, and the row gives no price for it.",
  true,
)

function refusal(
  { parsed, row }: PreviewRow,
  { kind }: SheetContext,
  like?: RowProblem,
): RowProblem | undefined {
  if (like) return like
  if (kind === "file") return parsed.price === undefined ? NO_PRICE : undefined
  const label = lowerValueLabel(parsed.facts)
  const name =
    label && !hasLowerValue(takeFacts(row.title).facts) ? `${label} ${row.title}` : row.title
  return new RowProblem(
    `The shop has no ${name}. A pasted list changes prices, and adds nothing.`,
    true,
  )
}

function resemblance(
  { parsed }: PreviewRow,
  similar: SimilarNames,
  { names }: Candidates,
): RowProblem | undefined {
  const like = parsed.fresh && !ownId(parsed.entry) && similar.find(parsed.fresh.name, parsed)
  if (!like) return undefined
  const place = names.vocabulary.categories.nameOf(parsed.categories)
  const message = names.isIn(like, parsed.categories)
    ? `It resembles the shop's ${like.title}, and may be the same or another one.`
    : `It stands under ${place}, and the shop's ${like.title} is not one of those.`
  return new RowProblem(message, true)
}

function doubtIn(
  { parsed }: PreviewRow,
  reading: NameSplit,
  nameMatch: NameMatch | undefined,
  { byProduct, names }: Candidates,
  { category, brands, hasModels, hasUpdates }: SheetContext,
): RowProblem | undefined {
  const { brand, among, price = 0, entry } = parsed
  const { name } = reading
  const { model, ram, configuration } = entry.cells
  const isPhone =
    category.handle === PHONES &&
    !parsed.categories[0] &&
    !names.vocabulary.categories.inName(name)[0]
  const [warning] = isPhone && !nameMatch ? takeWarnings(name).warnings : []
  const likeBrand =
    brand &&
    !brand.handle &&
    !names.vocabulary.brands.known(brand.name) &&
    brands.find((each) => isNear(keyOf(each.name), brand.key))
  const siblings = nameMatch?.products.flatMap(({ id }) => byProduct.get(id) ?? []) ?? []
  const cheapest = Math.min(...siblings.map((item) => item.price ?? Infinity))
  const isNameless = !/\d/.test(name) && !entry.cells.brand && !parsed.brandIsInName

  const message = [
    oddityIn(reading),
    BORROWED.test([model, ram, configuration].join(" ; ")) &&
      reading.ram &&
      `A RAM such as "8+8" is partly borrowed from storage. Write the phone's own RAM.`,
    !nameMatch &&
      /\d ?[/+] ?\d{2}/.test(name) &&
      `The configuration in "${name}" can't be read. Write it as in 8/256.`,
    warning && `"${warning}" is not understood, so this is not added.`,
    likeBrand && `The brand "${brand.name}" resembles the shop's ${likeBrand.name}.`,
    !nameMatch &&
      !brand &&
      among &&
      "Its heading has several brands, and the row doesn't say which it is.",
    siblings[0] &&
      cheapest < Infinity &&
      price < cheapest * LEAST_SHARE &&
      `${formatRupees(price)} is far below every price of the shop's ${nameMatch?.products[0]?.title}.`,
    !nameMatch &&
      isPhone &&
      isNameless &&
      !reading.storage &&
      hasModels &&
      price < LEAST_PHONE_PRICE &&
      "It looks like a charge or a remark, and not like a phone. If it is a product, give it a category.",
    !nameMatch &&
      isPhone &&
      isNameless &&
      brand &&
      hasUpdates &&
      `"${name}" has no model's number, and may be a remark on the row above.`,
  ].find((each) => typeof each === "string")
  return message ? new RowProblem(message, true) : undefined
}
