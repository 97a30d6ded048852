import { oneLine } from "#contract/text"
import { invalid } from "../../../errors"
import { describeReserved, unitsReserved } from "../form"
import {
  isPlaceholderOption,
  normalizeValue,
  shownOptions,
  storedValue,
  valuesOf,
  withVariantName,
} from "../normalize"
import { kindOf, NO_VALUE } from "../options"
import type { StoredOption } from "../records"
import { edited, newId, type ProductChange, type VariantChange } from "./change"
import { isStockEdited } from "./stock"

export interface VariantWrite {
  id: string
  title: string
  sku?: string
  variant_rank?: number
  options?: Record<string, string>
  metadata?: Record<string, unknown>
  manage_inventory?: boolean
  allow_backorder?: boolean
}

/** All that remain, since Medusa deletes the others; or nothing, if none of them changes. */
export function planVariants(
  edit: ProductChange,
  options: OptionPlan[],
): VariantWrite[] | undefined {
  const changes = edit.variants.map((variant, rank) => ({
    ...planFacts(variant),
    ...planCounting(variant),
    ...planSku(variant),
    ...(options.length > 0 && {
      variant_rank: rank,
      options: Object.fromEntries(options.map(({ title, values }) => [title, values[rank] ?? ""])),
    }),
  }))
  if (changes.every((change) => Object.keys(change).length === 0)) return undefined
  return edit.variants.map((variant, rank) => ({
    id: variant.id,
    title: titleOf(variant, edit),
    ...changes[rank],
  }))
}

function planSku({ wanted, stored }: VariantChange): { sku?: string } {
  if (!wanted.sku || wanted.sku === stored?.sku) return {}
  if (stored) invalid(withVariantName(wanted, "A saved variant's SKU is changed in the dashboard."))
  return { sku: wanted.sku }
}

export function planRemovals({ wanted, shown, stored }: ProductChange): string[] {
  const gone = stored.variants.filter(({ id }) => !wanted.variants.some((each) => each.id === id))
  for (const variant of shown.variants) {
    const [held = 0] = gone.filter(({ id }) => id === variant.id).map(unitsReserved)
    if (held === 0) continue
    invalid(
      withVariantName(
        variant,
        `This can't be removed while ${describeReserved(held)}. Mark it as sold out instead.`,
      ),
    )
  }
  return gone.map(({ id }) => id)
}

function planFacts(variant: VariantChange): Partial<VariantWrite> {
  const keys = edited(variant, "sold_out", "pta_status", "condition", "warranty", "earlier_price")
  if (keys.length === 0) return {}
  const metadata = { ...variant.stored?.metadata }
  for (const key of keys) {
    if (variant.wanted[key]) metadata[key] = variant.wanted[key]
    else delete metadata[key]
  }
  return { metadata }
}

function planCounting(variant: VariantChange): Partial<VariantWrite> {
  const { wanted, shown } = variant
  const counted = wanted.stock !== null
  if (shown && (!isStockEdited(variant) || counted === (shown.stock !== null))) return {}
  return counted ? { manage_inventory: true, allow_backorder: false } : { manage_inventory: false }
}

/** A title follows the variant's values, unless somebody wrote it in the dashboard. */
function titleOf(variant: VariantChange, edit: ProductChange): string {
  const { wanted, stored } = variant
  const title = valuesOf(wanted).join(" / ") || edit.wanted.title
  if (!stored) return title
  const made = [edit.stored.title, "Default variant", ...stored.options.map(({ value }) => value)]
  const isMade =
    made.includes(stored.title) || stored.title.split(" / ").every((part) => made.includes(part))
  return isMade && edited(variant, "options", "color").length > 0 ? title : stored.title
}

export interface OptionPlan {
  id: string
  title: string
  isNew: boolean
  /** One for each variant, in their order. */
  values: string[]
  /** The values that the product doesn't offer yet. */
  added: string[]
  /** The ids of the values that its variants had, and no longer have. */
  dropped: string[]
}

/** All the options that the product is to have. */
export function planOptions(edit: ProductChange): OptionPlan[] {
  const { wanted, stored } = edit
  const { color, others } = shownOptions(stored)
  const plans = wanted.options.map((name) =>
    planOption(edit, name, (variant) => variant.wanted.options[name]),
  )
  if (wanted.colors.length > 0) {
    plans.push(planOption(edit, color?.title ?? "Color", (variant) => variant.wanted.color))
  }

  const unshown = stored.options.filter(
    (option) => ![color, ...others, ...plans].some((each) => each?.id === option.id),
  )
  const madeUp = unshown.find((option) => isPlaceholderOption(option, stored))
  for (const { title } of unshown.filter((option) => option !== madeUp)) {
    plans.push(planOption(edit, title, () => null))
  }
  if (plans.length > 0) return plans
  const value = madeUp?.values[0]?.value ?? "Default option value"
  return [planOption(edit, madeUp?.title ?? "Default option", () => value)]
}

function planOption(
  { stored, variants }: ProductChange,
  name: string,
  valueOf: (variant: VariantChange) => string | null | undefined,
): OptionPlan {
  const option = optionCalled(name, stored.options)
  const offered = option?.values.map(({ value }) => value) ?? []
  const values = variants.map((variant) => {
    const value = valueOf(variant)
    if (!value) return NO_VALUE
    // `8GB` in the form may be `8 gb` in Medusa, and stays so.
    const spellings = option ? [storedValue(variant.stored, option), ...offered] : []
    return spellings.find((spelling) => normalizeValue(name, spelling) === value) ?? value
  })
  const had = option ? stored.variants.map((variant) => storedValue(variant, option)) : []
  return {
    id: option?.id ?? newId("opt"),
    title: option?.title ?? name,
    isNew: !option,
    values,
    added: [...new Set(values)].filter((value) => !offered.includes(value)),
    dropped: (option?.values ?? [])
      .filter(({ value }) => had.includes(value) && !values.includes(value))
      .map(({ id }) => id),
  }
}

/** `Storage` finds the dashboard's `ROM`, and `Color` its `Colour`. */
function optionCalled(name: string, options: StoredOption[]): StoredOption | undefined {
  return (
    options.find(({ title }) => oneLine(title) === oneLine(name)) ??
    options.find(({ title }) => kindOf(name) !== "other" && kindOf(title) === kindOf(name))
  )
}
