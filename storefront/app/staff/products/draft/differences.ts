import { formatRupees } from "#contract/money"
import { isSteep } from "#contract/price-sheet"
import { CONDITION_LABELS, PTA_LABELS } from "#contract/product"
import type { ProductForm, SavedProduct, VariantForm } from "#contract/product-form"
import { countOf } from "~/lib/count-of"
import type { SteepChange } from "~/staff/steep-change"
import { same, type Versions } from "./merge"

/** For each field its label, and its value in words. Some are too long to quote. */
type FieldLabels<Value> = [
  field: keyof Value,
  label: string,
  words?: (value: Value) => string | number | null,
][]

const yesOrNo = (value: boolean): string => (value ? "yes" : "no")

const PRODUCT_WORDING: FieldLabels<ProductForm> = [
  ["title", "Name", ({ title }) => title],
  ["category", "Category", ({ category }) => category],
  ["brand", "Brand", ({ brand }) => brand],
  ["description", "The description"],
  ["notes", "The notes"],
  ["specs", "The specifications"],
  ["fits", "The phones that it fits"],
  ["images", "The photos"],
  ["colors", "The colors"],
  ["sold_out", "Sold out", ({ sold_out }) => yesOrNo(sold_out)],
  ["hidden", "Hidden", ({ hidden }) => yesOrNo(hidden)],
]

const VARIANT_WORDING: FieldLabels<VariantForm> = [
  ["options", "Configuration", ({ options }) => Object.values(options).join(" / ")],
  ["price", "Price", ({ price }) => formatRupees(price)],
  ["earlier_price", "Earlier price", ({ earlier_price: was }) => was && formatRupees(was)],
  ["stock", "Stock", ({ stock }) => stock ?? "not counted"],
  ["pta_status", "PTA status", ({ pta_status }) => pta_status && PTA_LABELS[pta_status]],
  ["condition", "Condition", ({ condition }) => condition && CONDITION_LABELS[condition]],
  ["warranty", "Warranty", ({ warranty }) => warranty],
  ["sold_out", "Sold out", ({ sold_out }) => yesOrNo(sold_out)],
]

/** What the others changed, a sentence each, and where the owner's own edit would replace it. */
export function describeChanges(versions: Versions<ProductForm>): string[] {
  const { base, mine, theirs } = versions
  const ofVariants = base.variants.flatMap((was) => {
    const [own, now] = [mine, theirs].map(({ variants }) =>
      variants.find(({ id }) => id === was.id),
    )
    if (!now) return `${nameVariant(was) || "A variant"} was removed.`
    return describe({ base: was, mine: own ?? was, theirs: now }, VARIANT_WORDING, ofVariant(was))
  })
  const added = theirs.variants
    .filter((variant) => base.variants.every(({ id }) => id !== variant.id))
    .map((variant) => `${nameVariant(variant) || "A variant"} was added.`)
  return [...describe(versions, PRODUCT_WORDING), ...ofVariants, ...added]
}

function describe<Value>(
  versions: Versions<Value>,
  wording: FieldLabels<Value>,
  of = "",
): string[] {
  const { base, mine, theirs } = versions
  return wording.flatMap(([field, label, words]) => {
    if (same(base[field], theirs[field])) return []
    const clash = !same(mine[field], base[field]) && !same(mine[field], theirs[field])
    if (!words) return `${label} changed${clash ? ", and you changed that too" : ""}.`
    const [was, own, now] = [base, mine, theirs].map((each) => String(words(each) ?? "none"))
    return `${label}${of} went from ${was} to ${now}.${clash ? ` Saving makes it ${own}.` : ""}`
  })
}

/** Tells of the units that were sold while a form, which left their stock alone, was open. */
export function describeSales(base: SavedProduct, mine: ProductForm, saved: SavedProduct): string {
  const sold = base.variants.reduce((sum, was) => {
    const own = mine.variants.find(({ id }) => id === was.id)
    const now = saved.variants.find(({ id }) => id === was.id)
    if (was.stock === null || own?.stock !== was.stock || !now || now.stock === null) return sum
    return sum + Math.max(0, was.stock - was.reserved - (now.stock - now.reserved))
  }, 0)
  return sold
    ? `${countOf(sold, "unit")} sold while you were editing. The stock allows for it.`
    : ""
}

/** A new variant is held against the price, of those that the product has, that is nearest its own. */
export function steepChanges(base: SavedProduct, mine: ProductForm): SteepChange[] {
  return mine.variants.flatMap((variant) => {
    const to = variant.price
    const own = base.variants.filter(({ id }) => id === variant.id)
    const [from = 0] = (own.length > 0 ? own : base.variants)
      .map(({ price }) => price)
      .sort((one, other) => Math.abs(one - to) - Math.abs(other - to))
    // A new configuration may well cost half, or double.
    const isOdd = own.length > 0 ? isSteep(from, to) : from > 0 && (to * 3 < from || to > from * 3)
    const name = nameVariant({ ...variant, color: null }) || mine.title
    return isOdd ? { name, from, to } : []
  })
}

export function nameVariant({ options, color }: VariantForm): string {
  return [Object.values(options).filter(Boolean).join(" / "), color].filter(Boolean).join(", ")
}

function ofVariant(variant: VariantForm): string {
  return nameVariant(variant) && ` of ${nameVariant(variant)}`
}
