import { isDeepStrictEqual } from "node:util"
import type { LinkDefinition, UpdateProductDTO } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { ProductForm } from "#contract/product-form"
import { invalid } from "../../../refusals"
import { choicesOf } from "../form/choices"
import { excessOf } from "../form/excess"
import { problemWith } from "../form/problems"
import { formOf, revisionOf } from "../form/read"
import type { StoredProduct, Surroundings } from "../form/stored"
import { tidy } from "../form/tidy"
import { planDetails } from "./details"
import { conflict, edited, pairVariants, type Edit } from "./edit"
import { planOptions, type OptionPlan } from "./options"
import { planPrices, type PricePlan } from "./prices"
import type { Save } from "./save"
import { countNewVariants, isStockEdited, planStock, type StockPlan } from "./stock"
import { planRemovals, planVariants, type VariantWrite } from "./variants"

/** Every write that a save needs, and no other. */
export interface SavePlan {
  id: string
  isNew: boolean
  details: Omit<UpdateProductDTO, "variants">
  /** Empty unless the choices change. */
  options: OptionPlan[]
  variants?: VariantWrite[]
  removedVariantIds: string[]
  /** Whether it depends on what has been sold or set aside. */
  touchesStock: boolean
  prices: Omit<PricePlan, "links">
  stock: Omit<StockPlan, "links">
  links: LinkDefinition[]
}

const NO_PRODUCT: Omit<StoredProduct, "id"> = {
  handle: "",
  title: "",
  description: null,
  status: "draft",
  thumbnail: null,
  metadata: null,
  collection_id: null,
  categories: [],
  sales_channels: [],
  images: [],
  options: [],
  variants: [],
}

/** `null` if there is nothing to write. Throws the reason if the save can't be made. */
export function planSave(
  { id, revision, form }: Save,
  existing: StoredProduct | undefined,
  shop: Surroundings,
): SavePlan | null {
  const stored = existing ?? { ...NO_PRODUCT, id }
  const shown = formOf(stored, shop)
  const excess = excessOf(form, shown)
  if (excess) invalid(excess)

  const wanted = revision === undefined ? tidy(form) : countNewVariants(tidy(form), shown)
  if (existing && revision !== revisionOf(shown)) {
    // A second tap, or a retry whose first answer was lost.
    if (isDeepStrictEqual(contentOf(wanted), contentOf(shown))) return null
    conflict("product_changed", "Somebody else changed this product while the form was open.")
  }
  const problem = problemWith(wanted, existing && shown)
  if (problem) invalid(problem)

  const sides = { wanted, shown, stored, shop }
  const edit: Edit = { ...sides, variants: pairVariants(sides) }
  const choicesChange =
    choicesOf(edit.variants.map((each) => each.wanted)) !==
    choicesOf(shown.variants.filter((each) => each.id))
  const options = choicesChange ? planOptions(edit) : []
  const { links: priceLinks, ...prices } = planPrices(edit)
  const { links: stockLinks, ...stock } = planStock(edit)
  const removedVariantIds = planRemovals(edit)
  const plan: SavePlan = {
    id,
    isNew: !existing,
    details: planDetails(edit),
    options,
    variants: planVariants(edit, options),
    removedVariantIds,
    touchesStock: removedVariantIds.length > 0 || edit.variants.some(isStockEdited),
    prices,
    stock,
    links: [...priceLinks, ...stockLinks, ...planChannel(edit, !existing)],
  }
  const writes = [
    Object.keys(plan.details),
    plan.variants ?? [],
    prices.created,
    prices.changed,
    stock.levels,
    stock.recounts,
  ]
  return writes.some((list) => list.length > 0) ? plan : null
}

function contentOf(form: ProductForm): object {
  const variants = form.variants.map(({ id, sku, stock_shown, ...variant }) => variant)
  return { ...form, variants }
}

function planChannel(edit: Edit, isNew: boolean): LinkDefinition[] {
  const { wanted, stored, shop } = edit
  const shows = isNew || (edited(edit, "hidden").length > 0 && !wanted.hidden)
  if (!shows || stored.sales_channels.some((each) => each?.id === shop.channelId)) return []
  return [
    {
      [Modules.PRODUCT]: { product_id: stored.id },
      [Modules.SALES_CHANNEL]: { sales_channel_id: shop.channelId },
    },
  ]
}
