import type {
  CreateProductWorkflowInputDTO,
  FileDTO,
  MedusaContainer,
} from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createInventoryLevelsWorkflow, createProductsWorkflow } from "@medusajs/medusa/core-flows"
import { DEMO_CONTACTS } from "#contract/demo"
import { CURRENCY_CODE } from "#contract/money"
import type { DemoPicture, DemoProduct, DemoVariant } from "../../../seed/types"
import { newId } from "../../domain/products/save/change"
import { CAROUSEL } from "../../modules/carousel"
import { CATALOG } from "../../modules/catalog"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { graph } from "../../queries/graph"
import { readTaxonomy } from "../../queries/products/products"
import { findShippingProfile } from "../../queries/shipping/delivery"
import { readMarket } from "../../queries/shop/market"
import { catchUpReadModel } from "../catalog/read-model"
import { removeDemoWorkflow } from "./remove-demo"

/** Starts by clearing what an interrupted load left, so nothing here needs undoing. */
export async function loadDemo(container: MedusaContainer): Promise<void> {
  await removeDemoWorkflow(container).run()
  await addDemoProducts(container)
  await addDemoSlides(container)

  // The first page that anyone sees should be whole.
  await container.resolve(CATALOG).reconcile()
  await catchUpReadModel(container)

  const settings = container.resolve(SHOP_SETTINGS)
  await settings.update({ contacts: DEMO_CONTACTS })
  await settings.settleDemo()
}

async function addDemoSlides(container: MedusaContainer): Promise<void> {
  const { demoSlides } = await import("../../../seed/slides.js")
  for (const [display_order, { picture, ...words }] of demoSlides.entries()) {
    const { id: file_id, url: image_url } = await storePicture(container, picture)
    await container
      .resolve(CAROUSEL)
      .createCarouselSlides({ ...words, file_id, image_url, display_order, demo: true })
  }
}

async function addDemoProducts(container: MedusaContainer): Promise<void> {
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

/** Medusa wants at least one option. The catalogue hides this one. */
function optionsOf({ options }: DemoVariant): Record<string, string> {
  return Object.keys(options).length > 0 ? options : { "Default option": "Default" }
}

function productInput(
  product: DemoProduct,
  filesByName: Map<string, FileDTO>,
  idsByHandle: Map<string, string>,
): CreateProductWorkflowInputDTO {
  const files = [...filesByName.values()]
  const choices = product.variants.map(optionsOf)
  const colors = product.colors.map(({ name, hex, picture }): [string, object] => [
    name,
    { hex, image: filesByName.get(picture)?.url },
  ])
  return {
    id: idsByHandle.get(product.handle),
    handle: product.handle,
    title: product.title,
    description: product.description,
    status: "published",
    images: files.map(({ url }) => ({ url })),
    metadata: {
      demo: true,
      demo_file_ids: files.map(({ id }) => id),
      colors: Object.fromEntries(colors),
      notes: product.notes,
      specs: product.specs,
      fits: product.fits?.map((handle) => idsByHandle.get(handle)),
      sold_out: product.sold_out,
    },
    options: Object.keys(choices[0] ?? {}).map((title) => ({
      title,
      values: [...new Set(choices.flatMap((choice) => choice[title] ?? []))],
    })),
    variants: product.variants.map((variant, variant_rank) => {
      const { price, stock, options, ...metadata } = variant
      return {
        title: Object.values(options).join(" / ") || product.title,
        options: optionsOf(variant),
        variant_rank,
        manage_inventory: stock !== undefined,
        prices: [{ currency_code: CURRENCY_CODE, amount: price }],
        metadata,
      }
    }),
  }
}

async function storePicture(container: MedusaContainer, picture: DemoPicture): Promise<FileDTO> {
  const { renderPicture } = await import("../../../seed/render.js")
  return container.resolve(Modules.FILE).createFiles({
    filename: `demo-${picture.name}.webp`,
    mimeType: "image/webp",
    content: (await renderPicture(picture)).toString("base64"),
    access: "public",
  })
}
