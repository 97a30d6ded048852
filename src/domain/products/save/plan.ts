import { isDeepStrictEqual } from "node:util"
import type { LinkDefinition, UpdateProductDTO } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { productIdOf, type NewProduct, type ProductForm } from "#contract/product-form"
import { excessOf } from "#contract/product-rules"
import { fieldsError, invalid } from "../../../errors"
import { formOf, revisionOf } from "../form"
import { choicesOf, normalizeForm } from "../normalize"
import type { ShopContext, StoredProduct } from "../records"
import { issueWith } from "../validation"
import { conflict, edited, pairVariants, type ProductChange } from "./change"
import { planDetails } from "./details"
import { planPrices, type PricePlan } from "./prices"
import { countNewVariants, isStockEdited, planStock, type StockPlan } from "./stock"
import {
  planOptions,
  planRemovals,
  planVariants,
  type OptionPlan,
  type VariantWrite,
} from "./variants"

export interface SaveInput {
  id: string
  /** That of the product which the form was opened with. Absent for a new product. */
  revision?: string
  form: ProductForm
}

/** A second tap computes the same id, and finds its product. A copy drops its original's ids. */
export function newProductInput({ key, ...form }: NewProduct): SaveInput {
  const variants = form.variants.map(({ id, stock_shown, ...variant }) => variant)
  return { id: productIdOf(key), form: { ...form, variants } }
}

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
  { id, revision, form }: SaveInput,
  existing: StoredProduct | undefined,
  shop: ShopContext,
): SavePlan | null {
  const stored = existing ?? { ...NO_PRODUCT, id }
  const shown = formOf(stored, shop)
  const excess = excessOf(form, shown)
  if (excess) invalid(excess)

  const wanted =
    revision === undefined ? normalizeForm(form) : countNewVariants(normalizeForm(form), shown)
  if (existing && revision !== revisionOf(shown)) {
    // A second tap, or a retry whose first answer was lost.
    if (isDeepStrictEqual(contentOf(wanted), contentOf(shown))) return null
    conflict("product_changed", "Somebody else changed this product while the form was open.")
  }
  const issue = issueWith(wanted, existing && shown)
  if (issue) throw fieldsError([issue], issue.message)

  const sides = { wanted, shown, stored, shop }
  const edit: ProductChange = { ...sides, variants: pairVariants(sides) }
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

function planChannel(edit: ProductChange, isNew: boolean): LinkDefinition[] {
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
