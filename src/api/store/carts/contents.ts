import { isDeepStrictEqual } from "node:util"
import { MAX_LINE_QUANTITY, MAX_ORDER_LINES } from "#contract/limits"
import { sumOf } from "../../../modules/chat-checkout/records"
import type { CartRecord } from "../../../queries/cart"
import { invalid, notFound } from "../../../refusals"
import { requireRoomFor } from "../../input/guards"

export interface Line {
  variant_id: string
  quantity: number
  metadata?: Record<string, unknown> | null
}

type Address = string | { id?: string; metadata?: unknown }

export interface CartBody {
  email?: string | null
  metadata?: unknown
  items?: Line[]
  shipping_address?: Address
  billing_address?: Address
  additional_data?: Record<string, unknown> | null
}

/** Only the variant that is being changed counts, so that a cart past the limit can be mended. */
function requireQuantity(lines: Line[], variantId: string, field: string): void {
  const same = lines.filter(({ variant_id }) => variant_id === variantId)
  if (sumOf(same, ({ quantity }) => quantity) > MAX_LINE_QUANTITY) {
    invalid(`${field}: A cart can have at most ${MAX_LINE_QUANTITY} of one variant.`)
  }
}

export function checkCart(body: CartBody, cart?: CartRecord): void {
  const lines = body.items ?? []
  for (const [place, { variant_id }] of lines.entries()) {
    requireQuantity(lines, variant_id, `items[${place}].quantity`)
  }
  requireRoomFor("metadata", cart?.metadata, body.metadata)
  for (const field of ["shipping_address", "billing_address"] as const) {
    const [given = {}, own] = [body[field], cart?.[field]]
    // Medusa would show, and write to, the address of any cart.
    if (typeof given === "string" || (given.id !== undefined && given.id !== own?.id)) {
      invalid(`${field}: Must be an address, or have the id of this cart's own.`)
    }
    requireRoomFor(`${field}.metadata`, given.id ? own?.metadata : null, given.metadata)
  }
}

export function checkNewLine(line: Line, { items }: CartRecord): void {
  const isMerged = items.some(
    ({ variant_id, metadata }) =>
      variant_id === line.variant_id && isDeepStrictEqual(metadata ?? {}, line.metadata ?? {}),
  )
  if (!isMerged && items.length >= MAX_ORDER_LINES) {
    invalid(`variant_id: A cart can have at most ${MAX_ORDER_LINES} lines.`)
  }
  requireQuantity([...items, line], line.variant_id, "quantity")
}

/** Without a `change`, the line is being removed. Medusa would remove any cart's. */
export function checkLineChange(id: string, { items }: CartRecord, change?: Partial<Line>): void {
  const line = items.find((each) => each.id === id) ?? notFound("The cart has no such line.")
  if (!change?.quantity) return
  const after = items.map((each) => (each === line ? { ...line, ...change } : each))
  requireQuantity(after, line.variant_id, "quantity")
  requireRoomFor("metadata", line.metadata, change.metadata)
}
