import { createHmac, hash, randomBytes } from "node:crypto"
import type { CartItem } from "#contract/checkout"

/** A retry computes the same id, so it finds its order even after a crash. */
export function orderIdFor(checkoutKey: string, secret: string): string {
  const mac = createHmac("sha256", secret).update(checkoutKey.toLowerCase()).digest("hex")
  return `order_${mac.slice(0, 26).toUpperCase()}`
}

export const TOKEN_PATTERN = /^[a-f\d]{32}$/

/** Hexadecimal, because chat apps read `_` as italics and leave a final `-` out of a link. */
export function newToken(): string {
  return randomBytes(16).toString("hex")
}

/** The same for the same merged items in any order. */
export function digestOf(items: CartItem[]): string {
  const lines = items.map(({ variant_id, quantity }) => `${variant_id}*${quantity}`)
  return hash("sha256", lines.sort().join(), "hex")
}

export function fingerprintOf(value: unknown): string {
  return hash("sha256", JSON.stringify(value), "hex").slice(0, 32)
}
