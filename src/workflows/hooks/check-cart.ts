import { completeCartWorkflow } from "@medusajs/medusa/core-flows"
import { MAX_LINE_QUANTITY } from "#contract/limits"
import { itemsOf, type Claim } from "../../modules/chat-checkout/desk/shortage"
import { refusalOf } from "../../modules/chat-checkout/refusal"
import { readQuote } from "../../queries/quote"
import { invalid, notAllowed } from "../../refusals"

// Medusa looks at each line's stock alone, and at nothing that changed since the line was added.
completeCartWorkflow.hooks.validate(async (data, { container }) => {
  const cart = data.cart as { completed_at: unknown; items: Claim[] }
  // Completing a cart again gives its order again.
  if (cart.completed_at) return
  const items = itemsOf(cart.items)
  const whole = cart.items.every(({ quantity }) => Number.isInteger(Number(quantity)))
  if (!whole || items.some(({ quantity }) => quantity > MAX_LINE_QUANTITY)) {
    invalid(`A quantity must be a whole number from 1 to ${MAX_LINE_QUANTITY}.`)
  }
  const refusal = refusalOf(await readQuote(container, { items }))
  if (refusal) notAllowed(refusal.message)
})
