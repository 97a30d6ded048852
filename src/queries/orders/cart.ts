import type { MedusaContainer } from "@medusajs/framework/types"
import { graph } from "../graph"

interface WithMetadata {
  id: string
  metadata: Record<string, unknown> | null
}

export interface CartRecord extends WithMetadata {
  email: string | null
  completed_at: string | null
  customer_id: string | null
  /** Missing when the customer has been deleted. */
  customer?: { has_account: boolean } | null
  items: (WithMetadata & { variant_id: string; quantity: number })[]
  shipping_address: WithMetadata | null
  billing_address: WithMetadata | null
}

export async function findCart(
  container: MedusaContainer,
  id: string,
): Promise<CartRecord | undefined> {
  const [cart] = await graph<CartRecord>(container, {
    entity: "cart",
    fields: [
      ...["id", "metadata", "email", "completed_at", "customer_id", "customer.has_account"],
      ...["id", "metadata", "variant_id", "quantity"].map((field) => `items.${field}`),
      ...["shipping_address", "billing_address"].flatMap((to) => [`${to}.id`, `${to}.metadata`]),
    ],
    filters: { id },
  })
  return cart
}

/** An order that staff made has a payment collection and no cart. */
export async function findPayingCartId(
  container: MedusaContainer,
  payment_collection_id: string,
): Promise<string | undefined> {
  const [link] = await graph<{ cart_id: string }>(container, {
    entity: "cart_payment_collection",
    fields: ["cart_id"],
    filters: { payment_collection_id },
  })
  return link?.cart_id
}

/** A guest's is anybody's who has its id. */
export function isGuests({ customer_id, customer }: CartRecord): boolean {
  return !customer_id || customer?.has_account === false
}
