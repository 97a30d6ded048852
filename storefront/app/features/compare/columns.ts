import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import { CONDITION_LABELS, PTA_LABELS, type Product, type Variant } from "#contract/product"
import { inSpecOrder, specKey } from "#contract/specs"
import { findVariant } from "~/entities/product/variants"

export const MAX_COMPARED = 4

/** A phone as an address names it. */
export interface PhonePick {
  handle: string
  variantId?: string
}

export interface Column {
  product: Product
  variant: Variant
}

/** Reads what `comparePath` writes. One phone may be there in several configurations. */
export function picksIn(parameters: URLSearchParams): PhonePick[] {
  return parameters
    .getAll("phone")
    .filter(Boolean)
    .slice(0, MAX_COMPARED)
    .map((named) => {
      const [handle = "", variantId] = named.split(/~(?=variant_)/)
      return { handle, variantId }
    })
}

export function handlesIn(parameters: URLSearchParams): string[] {
  return [...new Set(picksIn(parameters).map(({ handle }) => handle))]
}

/** `found` has each product under the handle that was asked for. The others have left the shop. */
export function columnsOf(picks: PhonePick[], found: Map<string, Product>): Column[] {
  return picks.flatMap(({ handle, variantId }) => {
    const product = found.get(handle)
    return product ? { product, variant: findVariant(product, variantId) } : []
  })
}

export interface Row {
  name: string
  /** One for each column. `null` where the shop doesn't say. */
  values: (string | null)[]
  differs: boolean
}

const FACTS: Record<string, (variant: Variant) => string | null> = {
  Price: ({ price }) => formatRupees(price),
  Availability: ({ available }) => (available ? t("In stock") : t("Sold out")),
  RAM: ({ ram }) => ram,
  Storage: ({ storage }) => storage,
  PTA: ({ pta_status }) => pta_status && t(PTA_LABELS[pta_status]),
  Condition: ({ condition }) => condition && t(CONDITION_LABELS[condition]),
  Warranty: ({ warranty }) => warranty,
}

/** The rows that any of the phones has a value for. */
export function rowsOf(columns: Column[]): Row[] {
  const facts = Object.entries(FACTS).map(([name, read]) =>
    row(
      name,
      columns.map(({ variant }) => read(variant)),
    ),
  )
  const all = inSpecOrder(columns.flatMap(({ product }) => product.specs))
  const names = new Map(all.map(({ name }) => [specKey(name), name]))
  const specs = Array.from(names, ([key, name]) =>
    row(
      name,
      columns.map(
        ({ product }) => product.specs.find((spec) => specKey(spec.name) === key)?.value ?? null,
      ),
    ),
  )
  return [...facts, ...specs].filter(({ values }) => values.some(Boolean))
}

/** What is not known is no difference, and neither is `5,000 mAh` beside `5000mah`. */
function row(name: string, values: (string | null)[]): Row {
  const known = values.flatMap((value) => value?.toLowerCase().replace(/[\s,]/g, "") ?? [])
  return { name: t(name), values, differs: new Set(known).size > 1 }
}
