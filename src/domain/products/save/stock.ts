import type { LinkDefinition } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { ProductForm, VariantForm } from "#contract/product-form"
import { invalid } from "../../../errors"
import { describeReserved, levelOf, unitsReserved } from "../form"
import { valuesOf, withVariantName } from "../normalize"
import { conflict, newId, type ProductChange, type VariantChange } from "./change"

interface Level {
  inventory_item_id: string
  location_id: string
  stocked_quantity: number
}

export interface StockPlan {
  items: { id: string; title: string; description: string }[]
  levels: Level[]
  /** New numbers for units that are counted already. */
  recounts: Level[]
  links: LinkDefinition[]
}

/** A new variant of a wholly counted product starts at 0, or it would be on sale with no limit. */
export function countNewVariants(wanted: ProductForm, shown: ProductForm): ProductForm {
  const isCounted = shown.variants.every(
    ({ id, stock }) => stock !== null && wanted.variants.find((v) => v.id === id)?.stock !== null,
  )
  if (!isCounted) return wanted
  const variants = wanted.variants.map((v) => (v.id ? v : { ...v, stock: v.stock ?? 0 }))
  return { ...wanted, variants }
}

/** False also where stock has meanwhile become what the form asks for. */
export function isStockEdited({ wanted, shown }: VariantChange): boolean {
  if (!shown) return wanted.stock !== null
  return wanted.stock !== wanted.stock_shown && wanted.stock !== shown.stock
}

export function planStock(edit: ProductChange): StockPlan {
  const plan: StockPlan = { items: [], levels: [], recounts: [], links: [] }
  const location_id = edit.shop.locationId
  for (const { id: variant_id, wanted, shown, stored } of edit.variants.filter(isStockEdited)) {
    if (shown && wanted.stock_shown !== undefined && wanted.stock_shown !== shown.stock) {
      stockChanged(wanted, shown.stock)
    }
    checkHeld(wanted, stored ? unitsReserved(stored) : 0)
    if (wanted.stock === null) continue

    const [link, ...more] = stored?.inventory_items ?? []
    if (link && (more.length > 0 || link.required_quantity !== 1)) {
      invalid(withVariantName(wanted, "This is a kit. Change its parts' stock in the dashboard."))
    }
    const inventory_item_id = link?.inventory_item_id ?? newId("iitem")
    if (!link) {
      const description = valuesOf(wanted).join(" / ")
      plan.items.push({ id: inventory_item_id, title: edit.wanted.title, description })
      plan.links.push({
        [Modules.PRODUCT]: { variant_id },
        [Modules.INVENTORY]: { inventory_item_id },
      })
    }
    const levels = link && levelOf(link, edit.shop) ? plan.recounts : plan.levels
    levels.push({ inventory_item_id, location_id, stocked_quantity: wanted.stock })
  }
  return plan
}

function stockChanged(variant: VariantForm, now: number | null): never {
  const message = `Stock changed while the form was open. It is now ${now ?? "not counted"}.`
  conflict("stock_changed", withVariantName(variant, message))
}

function checkHeld(variant: VariantForm, held: number): void {
  if (held <= (variant.stock ?? 0)) return
  const rule = variant.stock === null ? "has to be counted" : `can't be less than ${held}`
  invalid(withVariantName(variant, `Stock ${rule} while ${describeReserved(held)}.`))
}
