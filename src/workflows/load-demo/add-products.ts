import type { FileDTO, MedusaContainer } from "@medusajs/framework/types"
import { createInventoryLevelsWorkflow, createProductsWorkflow } from "@medusajs/medusa/core-flows"
import type { DemoProduct } from "../../../seed/types"
import { newId } from "../../modules/catalog/plan/edit"
import { findShippingProfile } from "../../queries/delivery"
import { graph } from "../../queries/graph"
import { readMarket } from "../../queries/market"
import { readTaxonomy } from "../../queries/taxonomy"
import { productInput } from "./product-input"
import { storePicture } from "./store-picture"

export async function addDemoProducts(container: MedusaContainer): Promise<void> {
  const { demoProducts } = await import("../../../seed/products.js")
  const market = await readMarket(container)
  const { brands, categories } = await readTaxonomy(container)
  const shipping_profile_id = await findShippingProfile(container)

  const ids = new Map(demoProducts.map(({ handle }) => [handle, newId("prod")]))
  const now = Date.now()
  const products = await Promise.all(
    demoProducts.map(async (product, place) => ({
      ...productInput(product, await storePictures(container, product), ids),
      // The home page lists the newest first, and the demo is written in the order to be shown.
      created_at: new Date(now - place * 1000),
      collection_id: brands.find(({ handle }) => handle === product.brand)?.id,
      category_ids: categories
        .filter(({ handle }) => handle === product.category)
        .map(({ id }) => id),
      sales_channels: [{ id: market.channelId }],
      shipping_profile_id,
    })),
  )
  await createProductsWorkflow(container).run({ input: { products } })
  await stockUp(container, demoProducts, market.locationId)
}

async function storePictures(
  container: MedusaContainer,
  { pictures }: DemoProduct,
): Promise<Map<string, FileDTO>> {
  const files = new Map<string, FileDTO>()
  for (const picture of pictures) files.set(picture.name, await storePicture(container, picture))
  return files
}

interface CountedVariant {
  variant_rank: number
  product: { handle: string }
  inventory_items: { inventory_item_id: string }[]
}

async function stockUp(
  container: MedusaContainer,
  products: DemoProduct[],
  location_id: string,
): Promise<void> {
  const variants = await graph<CountedVariant>(container, {
    entity: "product_variant",
    fields: ["variant_rank", "product.handle", "inventory_items.inventory_item_id"],
    filters: { manage_inventory: true, product: { handle: products.map(({ handle }) => handle) } },
  })
  const inventory_levels = variants.flatMap(({ variant_rank, product, inventory_items }) => {
    const demo = products.find(({ handle }) => handle === product.handle)?.variants[variant_rank]
    return inventory_items.map(({ inventory_item_id }) => ({
      inventory_item_id,
      location_id,
      stocked_quantity: demo?.stock,
    }))
  })
  await createInventoryLevelsWorkflow(container).run({ input: { inventory_levels } })
}
