// Makes a product, finds it, orders it and confirms the order. See ../integrator/integrating.md.
import { randomUUID } from "node:crypto"
import { setTimeout } from "node:timers/promises"
import Medusa from "@medusajs/js-sdk"

interface Found {
  products: { id: string; variant_id: string; price: number }[]
}

interface Placed {
  order: { id: string; number: number; status: string; total: number }
}

const { SHOP_URL = "http://localhost:8000", PUBLISHABLE_KEY, SECRET_KEY } = process.env
const shopper = new Medusa({ baseUrl: SHOP_URL, publishableKey: PUBLISHABLE_KEY })
const staff = new Medusa({ baseUrl: SHOP_URL, apiKey: SECRET_KEY })

const [store] = (await staff.admin.store.list()).stores
const [covers] = (await staff.admin.productCategory.list({ handle: "cover" })).product_categories
if (!store?.default_sales_channel_id || !covers) throw new Error("The shop is not set up.")

const { product } = await staff.admin.product.create({
  title: "Walnut Cover",
  handle: `walnut-cover-${randomUUID()}`,
  status: "published",
  categories: [{ id: covers.id }],
  sales_channels: [{ id: store.default_sales_channel_id }],
  options: [{ title: "Color", values: ["Brown"] }],
  variants: [
    {
      title: "Brown",
      options: { Color: "Brown" },
      manage_inventory: false,
      prices: [{ currency_code: "pkr", amount: 1500 }],
    },
  ],
})

// The catalogue shows a change within two seconds.
async function find(triesLeft: number): Promise<Found["products"][number]> {
  const query = { q: "walnut cover" }
  const { products } = await shopper.client.fetch<Found>("/store/catalog", { query })
  const found = products.find(({ id }) => id === product.id)
  if (found) return found
  if (triesLeft === 0) throw new Error("The product is not listed.")
  await setTimeout(500)
  return find(triesLeft - 1)
}
const { variant_id } = await find(60)

// If the answer gets lost, send the same key again: it makes no second order.
const { order } = await shopper.client.fetch<Placed>("/store/chat-checkout", {
  method: "POST",
  body: { key: randomUUID(), items: [{ variant_id, quantity: 2 }], channel: "whatsapp" },
})

const confirmed = await staff.client.fetch<Placed>(`/admin/chat-orders/${order.id}/status`, {
  method: "POST",
  body: { status: "confirmed" },
})
console.log(`Order ${order.number} for Rs. ${order.total} is ${confirmed.order.status}.`)
