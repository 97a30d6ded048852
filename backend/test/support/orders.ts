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
