import type { MedusaContainer } from "@medusajs/framework/types"
import {
  ContainerRegistrationKeys,
  Modules,
  ProductWorkflowEvents,
} from "@medusajs/framework/utils"

import { createStep, createWorkflow } from "@medusajs/framework/workflows-sdk"
import { deleteProductVariantsWorkflow } from "@medusajs/medusa/core-flows"
import { planSave, type SaveInput, type SavePlan } from "../../domain/products/save/plan"
import { changePrices, changeProduct } from "../../medusa-patches/product-changes"
import { inTransaction } from "../../medusa-patches/transaction"
import { findStoredProduct, noSuchProduct, readShopContext } from "../../queries/products/form"
import { findFreeHandle } from "../../queries/products/products"
import { shippingLinks } from "../../queries/shipping/delivery"
import { handleLock, productLock, withLock, withOrdersLocked } from "../lock"
import { setStockCause, type StockCause } from "../stock/stock"

type Input = SaveInput & { cause?: StockCause }

const saveProductStep = createStep("save-product", (input: Input, { container }) =>
  saveProduct(container, input),
)

export const saveProductWorkflow = createWorkflow("save-product", (input: Input) => {
  saveProductStep(input)
})

/** Makes a product what its form says, wholly or not at all. */
export function saveProduct(
  container: MedusaContainer,
  { cause = { reason: "count", by: null }, ...save }: Input,
): Promise<void> {
  const write = (plan: SavePlan | null): Promise<void> =>
    inTransaction(container, async () => {
      if (plan) await writePlan(container, plan, cause)
    })
  return withLock(container, productLock(save), async () => {
    const plan = await readPlan(container, save)
    if (plan?.isNew) return withLock(container, handleLock("product"), () => write(plan))
    if (!plan?.touchesStock) return write(plan)
    // A unit may have been sold or set aside since.
    return withOrdersLocked(container, async () => write(await readPlan(container, save)))
  })
}

/** For a write that holds the product's lock and the orders' already, and has its own transaction. */
export async function writeProduct(
  container: MedusaContainer,
  save: SaveInput,
  cause: StockCause,
): Promise<void> {
  const plan = await readPlan(container, save)
  if (plan) await writePlan(container, plan, cause)
}

async function readPlan(container: MedusaContainer, save: SaveInput): Promise<SavePlan | null> {
  const [product, shop] = await Promise.all([
    findStoredProduct(container, save.id),
    readShopContext(container),
  ])
  if (!product && (save.revision !== undefined || (await wasDeleted(container, save.id)))) {
    noSuchProduct()
  }
  const plan = planSave(save, product, shop)
  if (plan?.isNew) plan.links.push(...(await shippingLinks(container, [save.id])))
  return plan
}

async function wasDeleted(container: MedusaContainer, id: string): Promise<boolean> {
  const found = await container
    .resolve(Modules.PRODUCT)
    .listProducts({ id }, { select: ["id"], withDeleted: true })
  return found.length > 0
}

async function writePlan(
  container: MedusaContainer,
  plan: SavePlan,
  cause: StockCause,
): Promise<void> {
  const { id, isNew, removedVariantIds: ids, stock, prices, links } = plan
  const inventory = container.resolve(Modules.INVENTORY)
  const pricing = container.resolve(Modules.PRICING)
  await setStockCause(container, cause)
  if (ids.length > 0) await deleteProductVariantsWorkflow(container).run({ input: { ids } })
  if (stock.recounts.length > 0) await inventory.updateInventoryLevels(stock.recounts)
  if (stock.items.length > 0) await inventory.createInventoryItems(stock.items)
  if (stock.levels.length > 0) await inventory.createInventoryLevels(stock.levels)
  if (prices.created.length > 0) await pricing.createPriceSets(prices.created)
  await changePrices(container, prices.changed)
  if (links.length > 0) await container.resolve(ContainerRegistrationKeys.LINK).create(links)
  await (isNew ? create(container, plan) : update(container, plan))
  const name = isNew ? ProductWorkflowEvents.CREATED : ProductWorkflowEvents.UPDATED
  await container.resolve(Modules.EVENT_BUS).emit({ name, data: { id }, metadata: {} })
}

async function create(container: MedusaContainer, plan: SavePlan): Promise<void> {
  const { title = "", description, thumbnail, collection_id, ...details } = plan.details
  await container.resolve(Modules.PRODUCT).createProducts({
    ...details,
    id: plan.id,
    title,
    handle: await findFreeHandle(container, "product", title),
    description: description ?? undefined,
    collection_id: collection_id ?? undefined,
    options: plan.options.map(({ title, added }) => ({ title, values: added })),
    variants: plan.variants,
  })
}

/** An option may be shared with other products, so only what this one offers of it is changed. */
async function update(
  container: MedusaContainer,
  { id, details, options, variants }: SavePlan,
): Promise<void> {
  const products = container.resolve(Modules.PRODUCT)
  for (const { id: optionId, isNew, title, added } of options) {
    const option = { id: optionId, title, values: added, is_exclusive: true }
    const add = added.map((value) => ({ value }))
    if (isNew) await products.createProductOptions(option)
    else if (add.length > 0) {
      const offer = { product_id: id, product_option_id: optionId, add }
      await products.updateProductOptionValuesOnProduct(offer)
    }
  }
  const changes = {
    ...details,
    ...(options.length > 0 && { option_ids: options.map((option) => option.id) }),
    ...(variants && { variants }),
  }
  await changeProduct(container, id, changes)
  const withdrawn = options
    .filter(({ isNew, dropped }) => !isNew && dropped.length > 0)
    .map((option) => ({ product_id: id, product_option_id: option.id, remove: option.dropped }))
  if (withdrawn.length > 0) await products.updateProductOptionValuesOnProduct(withdrawn)
}
