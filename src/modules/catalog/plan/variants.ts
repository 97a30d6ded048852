import { invalid } from "../../../refusals"
import { about, valuesOf } from "../form/choices"
import { heldFor, unitsReserved } from "../form/stock"
import { edited, type Edit, type VariantEdit } from "./edit"
import type { OptionPlan } from "./options"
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
export function planVariants(edit: Edit, options: OptionPlan[]): VariantWrite[] | undefined {
  const changes = edit.variants.map((variant, rank) => ({
    ...planFacts(variant),
    ...planCounting(variant),
    ...(!variant.stored && variant.wanted.sku && { sku: variant.wanted.sku }),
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

export function planRemovals({ wanted, shown, stored }: Edit): string[] {
  const gone = stored.variants.filter(({ id }) => !wanted.variants.some((each) => each.id === id))
  for (const variant of shown.variants) {
    const [held = 0] = gone.filter(({ id }) => id === variant.id).map(unitsReserved)
    if (held === 0) continue
    invalid(
      about(variant, `This can't be removed while ${heldFor(held)}. Mark it as sold out instead.`),
    )
  }
  return gone.map(({ id }) => id)
}

function planFacts(variant: VariantEdit): Partial<VariantWrite> {
  const keys = edited(variant, "sold_out", "pta_status", "condition", "warranty", "earlier_price")
  if (keys.length === 0) return {}
  const metadata = { ...variant.stored?.metadata }
  for (const key of keys) {
    if (variant.wanted[key]) metadata[key] = variant.wanted[key]
    else delete metadata[key]
  }
  return { metadata }
}

function planCounting(variant: VariantEdit): Partial<VariantWrite> {
  const { wanted, shown } = variant
  const counted = wanted.stock !== null
  if (shown && (!isStockEdited(variant) || counted === (shown.stock !== null))) return {}
  return counted ? { manage_inventory: true, allow_backorder: false } : { manage_inventory: false }
}

/** A title follows the variant's values, unless somebody wrote it in the dashboard. */
function titleOf(variant: VariantEdit, edit: Edit): string {
  const { wanted, stored } = variant
  const title = valuesOf(wanted).join(" / ") || edit.wanted.title
  if (!stored) return title
  const made = [edit.stored.title, "Default variant", ...stored.options.map(({ value }) => value)]
  const isMade =
    made.includes(stored.title) || stored.title.split(" / ").every((part) => made.includes(part))
  return isMade && edited(variant, "options", "color").length > 0 ? title : stored.title
}
