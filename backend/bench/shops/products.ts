import type { HttpTypes } from "@medusajs/framework/types"
import { CURRENCY_CODE } from "#contract/money"
import { BRAND_NAMES, type BrandHandle } from "#contract/taxonomy"
import { stopping } from "#setup/stopping"
import type { Store } from "./shop"

const SERIES = ["Nova", "Orbit", "Prime", "Spark", "Ultra", "Vista", "Zenith"]
const BRANDS = Object.keys(BRAND_NAMES) as BrandHandle[]

export const COLORS = { Black: "#1c1c1e", Blue: "#3b6ea5", Green: "#6f9a7c" }
export const SIZES = [
  { ram: "4GB", storage: "64GB" },
  { ram: "6GB", storage: "128GB" },
  { ram: "8GB", storage: "256GB" },
  { ram: "12GB", storage: "512GB" },
]

export interface Phone {
  title: string
  handle: string
  brand: BrandHandle
  /** The brand and the series, which many phones share. */
  family: string
  /** Two, cheapest first. With the three colours they make six variants. */
  configurations: { ram: string; storage: string; price: number }[]
  counted: boolean
}

export function cycle<Item>(items: Item[], round: number): Item {
  return items[round % items.length] as Item
}

/** The same phones every time, and a larger catalogue begins with the smaller one. */
export function catalogueOf(size: number): Phone[] {
  return Array.from({ length: size }, (_, place) => {
    const brand = cycle(BRANDS, place)
    const family = `${BRAND_NAMES[brand]} ${cycle(SERIES, place)}`
    const price = 15_000 + ((place * 7919) % 3000) * 100
    return {
      title: `${family} ${10_000 + place}`,
      handle: `phone-${place}`,
      brand,
      family,
      configurations: SIZES.slice(place % 3, (place % 3) + 2).map((size, step) => ({
        ...size,
        price: price + step * 8000,
      })),
      counted: place % 5 === 0,
    }
  })
}

/** Medusa takes a body of 100 kB at most. */
const BATCH = 25
const STOCK = 10_000

/** Takes the demo's phones off sale, and gives their pictures for the generated ones to wear. */
export async function clearDemoProducts({ admin }: Store): Promise<string[][]> {
  const { products } = await admin.product.list({ limit: 1000, fields: "id,*images,*categories" })
  await admin.product.batch({ delete: products.map(({ id }) => id) })
  return products
    .filter(({ categories }) => categories?.some(({ handle }) => handle === "phone"))
    .map(({ images }) => images?.map(({ url }) => new URL(url, "http://shop").pathname) ?? [])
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
    images: cycle(pictures, place).map((url) => ({ url })),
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
