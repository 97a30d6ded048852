import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import {
  completeCartWorkflow,
  createCartWorkflow,
  updateCartWorkflow,
} from "@medusajs/medusa/core-flows"
import { MAX_LINE_QUANTITY } from "#contract/limits"
import { refusalOf } from "../../domain/orders/quote"
import { itemsOf, type RequestedLine } from "../../domain/stock/shortage"
import { invalid, notAllowed } from "../../errors"
import { readQuote } from "../../queries/orders/quote"
import { requireRupeeSale } from "../../queries/shop/market"

// Medusa looks at each line's stock alone, and at nothing that changed since the line was added.
completeCartWorkflow.hooks.validate(async (data, { container }) => {
  const cart = data.cart as { completed_at: unknown; items: RequestedLine[]; currency_code: string }
  // Completing a cart again gives its order again.
  if (cart.completed_at) return
  await requireRupeeSale(container, cart)
  const items = itemsOf(cart.items)
  const whole = cart.items.every(({ quantity }) => Number.isInteger(Number(quantity)))
  if (!whole || items.some(({ quantity }) => quantity > MAX_LINE_QUANTITY)) {
    invalid(`A quantity must be a whole number from 1 to ${MAX_LINE_QUANTITY}.`)
  }
  const refusal = refusalOf(await readQuote(container, { items }))
  if (refusal) notAllowed(refusal.message)
})

/** The cart's guard moves a guest's address out of Medusa's sight, and this stores it. */
async function keep(
  { cart, additional_data }: { cart: unknown; additional_data?: Record<string, unknown> },
  { container }: { container: MedusaContainer },
): Promise<void> {
  const email = additional_data?.guest_email as string | null | undefined
  if (email === undefined) return
  await container.resolve(Modules.CART).updateCarts((cart as { id: string }).id, { email })
}

createCartWorkflow.hooks.cartCreated(keep)
updateCartWorkflow.hooks.cartUpdated(keep)
