import type { HttpTypes } from "@medusajs/framework/types"
import { CURRENCY_CODE } from "#contract/money"
import { stopping } from "#setup/stopping"
import { COLORS, inTurn, type Phone } from "../catalogue"
import type { Store } from "./shop"

/** Medusa takes a body of 100 kB at most. */
const BATCH = 25
const STOCK = 10_000

/** Takes the demo's phones off sale, and gives their pictures for the generated ones to wear. */
export async function clearDemoProducts({ admin }: Store): Promise<string[][]> {
  const { products } = await admin.product.list({ limit: 1000, fields: "id,*images,*categories" })
  await admin.product.batch({ delete: products.map(({ id }) => id) })
  return products
    .filter(({ categories }) => categories?.some(({ handle }) => handle === "phone"))
    .map(({ images }) => images?.map(({ url }) => url) ?? [])
}

/** Adds phones as an integrator would: through Medusa's Admin API. */
export async function addPhones(
  { admin }: Store,
  phones: Phone[],
  pictures: string[][],
): Promise<void> {
  const [store] = (await admin.store.list()).stores
  const { collections } = await admin.productCollection.list({ limit: 100 })
  const { product_categories } = await admin.productCategory.list({ handle: "phone" })
  const [profile] = (await admin.shippingProfile.list()).shipping_profiles
  const inputs = phones.map((phone, place) => ({
    ...productFor(phone),
    images: inTurn(pictures, place).map((url) => ({ url })),
    collection_id: collections.find(({ handle }) => handle === phone.brand)?.id,
    categories: product_categories.map(({ id }) => ({ id })),
    sales_channels: [{ id: store?.default_sales_channel_id ?? "" }],
    shipping_profile_id: profile?.id,
  }))

  for (let from = 0; from < inputs.length; from += BATCH) {
    stopping.throwIfAborted()
    const create = inputs.slice(from, from + BATCH)
    const fields = "id,variants.inventory_items.inventory_item_id"
    const { created } = await admin.product.batch({ create }, { fields })
    const levels = created
      .flatMap(({ variants }) => variants ?? [])
      .flatMap(({ inventory_items }) => inventory_items ?? [])
      .map(({ inventory_item_id }) => ({
        inventory_item_id,
        location_id: store?.default_location_id ?? "",
        stocked_quantity: STOCK,
      }))
    await admin.inventoryItem.batchInventoryItemsLocationLevels({
      create: levels,
      update: [],
      delete: [],
    })
  }
}

function productFor({
  title,
  handle,
  configurations,
  counted,
}: Phone): HttpTypes.AdminCreateProduct {
  const colors = Object.entries(COLORS)
  return {
    title,
    handle,
    status: "published",
    description: "• 6.7-inch AMOLED display\n• 50 MP camera\n• 5,000 mAh battery, 33 W charging",
    metadata: { colors: Object.fromEntries(colors.map(([name, hex]) => [name, { hex }])) },
    options: [
      { title: "RAM", values: configurations.map(({ ram }) => ram) },
      { title: "Storage", values: configurations.map(({ storage }) => storage) },
      { title: "Color", values: Object.keys(COLORS) },
    ],
    variants: configurations.flatMap(({ ram, storage, price }) =>
      colors.map(([color]) => ({
        title: `${ram} / ${storage} / ${color}`,
        options: { RAM: ram, Storage: storage, Color: color },
        prices: [{ currency_code: CURRENCY_CODE, amount: price }],
        manage_inventory: counted,
        metadata: { pta_status: "approved", warranty: "1 year" },
      })),
    ),
  }
}
