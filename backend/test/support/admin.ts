import { randomUUID } from "node:crypto"
import { apiAt, eventually } from "./api.ts"

/** A name that no other test uses, in letters only, so that a search for a number never finds it. */
export function unique(name: string) {
  const letters = randomUUID()
    .slice(0, 8)
    .replace(/\d/g, (digit) => "ghjkmnpqrs"[digit])
  return `${name} ${letters}`
}

export interface TestVariant {
  price: number
  options?: Record<string, string>
  /** Without it, stock is not counted. */
  stock?: number
  metadata?: Record<string, unknown>
}

/** Anything else, such as `description`, `images`, `metadata` or `status`, goes to Medusa as it is. */
export interface TestProduct extends Record<string, unknown> {
  title?: string
  /** A category's handle. */
  category?: string
  /** A brand's handle. */
  brand?: string
  /** For a product without choices. */
  price?: number
  variants?: TestVariant[]
}

export type Admin = Awaited<ReturnType<typeof signInAsOwner>>

/** Makes data the way that an integrator would: through Medusa's Admin API. */
export async function signInAsOwner(
  url = process.env.TEST_SHOP_URL!,
  email = process.env.TEST_ADMIN_EMAIL!,
  password = process.env.TEST_ADMIN_PASSWORD!,
) {
  const { token } = await apiAt(url).post("/auth/user/emailpass", { email, password })
  const admin = apiAt(url, { authorization: `Bearer ${token}` })
  const [shop] = (await admin.get("/admin/stores")).stores
  const [key] = (await admin.get("/admin/api-keys?type=publishable&order=created_at")).api_keys
  const store = apiAt(url, { "x-publishable-api-key": key.token })

  async function idOf(kind: string, handle: string) {
    const answer = await admin.get(`/admin/${kind}?handle=${handle}`)
    return answer[kind.replace("-", "_")][0].id
  }

  async function inputsFor(products: TestProduct[]) {
    const ids = new Map()
    for (const { category = "phone", brand } of products) {
      if (!ids.has(category)) ids.set(category, await idOf("product-categories", category))
      if (brand && !ids.has(brand)) ids.set(brand, await idOf("collections", brand))
    }
    return products.map(({ category = "phone", brand, price = 1000, variants, ...rest }) => {
      const all = (variants ?? [{ price }]).map((variant) => ({
        options: { "Default option": "Default option value" } as Record<string, string>,
        ...variant,
      }))
      return {
        title: unique("Test product"),
        handle: randomUUID(),
        status: "published",
        sales_channels: [{ id: shop.default_sales_channel_id }],
        categories: [{ id: ids.get(category) }],
        collection_id: ids.get(brand),
        options: Object.keys(all[0].options).map((title) => ({
          title,
          values: [...new Set(all.map(({ options }) => options[title]))],
        })),
        variants: all.map(({ price: amount, options, stock, metadata }, variant_rank) => ({
          title: Object.values(options).join(" / "),
          prices: [{ currency_code: "pkr", amount }],
          manage_inventory: stock !== undefined,
          options,
          metadata,
          variant_rank,
        })),
        ...rest,
      }
    })
  }

  async function inventoryItemOf(variant_id: string) {
    const { variants } = await admin.get(
      `/admin/product-variants?id=${variant_id}&fields=id,*inventory_items`,
    )
    return variants[0].inventory_items[0].inventory_item_id
  }

  /** Gives Medusa's products, their variants in the order given, once shoppers can see them. */
  async function createProducts(products: TestProduct[]) {
    const create = await inputsFor(products)
    const made = []
    // Medusa takes a body of 100 kB at most.
    for (let from = 0; from < create.length; from += 50) {
      const batch = { create: create.slice(from, from + 50) }
      made.push(...(await admin.post("/admin/products/batch", batch)).created)
    }
    const created = create.map(({ handle }) => made.find((product) => product.handle === handle))

    for (const [place, product] of created.entries()) {
      product.variants.sort((a, b) => a.variant_rank - b.variant_rank)
      const stocked = []
      for (const [rank, { stock }] of (products[place].variants ?? []).entries()) {
        if (stock === undefined) continue
        const { id } = product.variants[rank]
        await admin.post(`/admin/inventory-items/${await inventoryItemOf(id)}/location-levels`, {
          location_id: shop.default_location_id,
          stocked_quantity: stock,
        })
        if (stock > 0 && !product.metadata?.sold_out) stocked.push(id)
      }
      const priced = product.variants.some(({ prices }) => prices[0].amount > 0)
      if (product.status !== "published" || !product.sales_channels.length || !priced) continue
      let body
      await eventually(`${product.title} is listed`, async () => {
        body = (await store.send("GET", `/store/catalog/${product.handle}`)).body
        const available = body.product?.variants.filter((v) => v.available).map((v) => v.id)
        return available && stocked.every((id) => available.includes(id))
      }).catch((cause) => {
        throw new Error(`The shop's last answer was ${JSON.stringify(body)}`, { cause })
      })
    }
    return created
  }

  return {
    ...admin,
    /** The Store API, with the shop's publishable key. */
    store,
    publishableKey: key.token as string,
    /** Medusa's store, with the ids of its default region, channel and location. */
    shop,
    inventoryItemOf,
    createProducts,

    async createProduct(product: TestProduct = {}) {
      return (await createProducts([product]))[0]
    },

    async createCategory(name = unique("Category")) {
      const { product_category } = await admin.post("/admin/product-categories", {
        name,
        handle: randomUUID(),
        is_active: true,
      })
      await eventually(`${name} is listed`, async () => {
        const { categories } = (await store.get("/store/shop")).shop
        return categories.some(({ handle }) => handle === product_category.handle)
      })
      return product_category
    },

    setPrice(product: { id: string }, variant: { id: string }, amount: number) {
      return admin.post(`/admin/products/${product.id}/variants/${variant.id}`, {
        prices: [{ currency_code: "pkr", amount }],
      })
    },

    async setStock(variant: { id: string }, stocked_quantity: number) {
      const item = await inventoryItemOf(variant.id)
      const level = `/admin/inventory-items/${item}/location-levels/${shop.default_location_id}`
      return admin.post(level, { stocked_quantity })
    },

    /** Runs the work under other settings, and then puts the earlier ones back. */
    async withSettings(settings: object, work: () => Promise<void>) {
      const before = (await admin.get("/admin/shop")).shop
      await admin.post("/admin/shop", settings)
      try {
        await work()
      } finally {
        await admin.post("/admin/shop", before)
      }
    },
  }
}
