import { randomUUID } from "node:crypto"
import type { Admin } from "./admin"
import type { Api } from "./api"

export function line(variant: { id: string }, quantity = 1) {
  return { variant_id: variant.id, quantity }
}

export function checkout(store: Api, items: unknown, more = {}) {
  const body = { key: randomUUID(), channel: "whatsapp", items, ...more }
  return store.send("POST", "/store/chat-checkout", body)
}

export function tokenOf(order: { url: string }) {
  return order.url.split("/").at(-1)!
}

export async function draftCount(admin: Admin) {
  return (await admin.get("/admin/draft-orders?limit=1&fields=id")).count
}

/** Medusa's own cart, with all done but the last call, which this gives. Needs `cart_checkout`. */
export async function readyCart(store: Api, items: unknown[], more = {}) {
  const { cart } = await store.post("/store/carts", {
    email: "cart@example.com",
    items,
    shipping_address: { first_name: "Cart", last_name: "Shopper", country_code: "pk" },
    ...more,
  })
  const [option] = (await store.get(`/store/shipping-options?cart_id=${cart.id}`)).shipping_options
  await store.post(`/store/carts/${cart.id}/shipping-methods`, { option_id: option.id })
  const { payment_collection } = await store.post("/store/payment-collections", {
    cart_id: cart.id,
  })
  await store.post(`/store/payment-collections/${payment_collection.id}/payment-sessions`, {
    provider_id: "pp_system_default",
  })
  const complete = () => store.send("POST", `/store/carts/${cart.id}/complete`)
  return Object.assign(complete, { cart, payment_collection })
}
