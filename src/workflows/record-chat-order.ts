import type { MedusaContainer } from "@medusajs/framework/types"
import type { CheckoutRefusal, CheckoutRequest } from "#contract/checkout"
import { keyFor } from "../environment"
import { inTransaction } from "../medusa-patches/transaction"
import { draftFor, itemsFor } from "../modules/chat-checkout/draft"
import { digestOf, newToken, orderIdFor } from "../modules/chat-checkout/keys"
import { statusOf } from "../modules/chat-checkout/progress"
import { canBeBought } from "../modules/chat-checkout/quote"
import { KEY_REUSED, refusalOf } from "../modules/chat-checkout/refusal"
import { findByToken } from "../queries/chat-order"
import { graph } from "../queries/graph"
import { readMarket } from "../queries/market"
import { findEarlierTry } from "../queries/order"
import { readQuote } from "../queries/quote"
import { createDraft } from "./desk/create-draft"
import { cancelOrder } from "./desk/life/cancel"
import { lockOn, withLock, withOrdersLocked } from "./lock"

interface Checkout extends CheckoutRequest {
  customer_id?: string
}

/** The order's token, or the reason why nothing was recorded. */
type Outcome = { token: string } | { refusal: CheckoutRefusal }

export async function recordChatOrder(
  container: MedusaContainer,
  checkout: Checkout,
): Promise<Outcome> {
  const id = orderIdFor(checkout.key, keyFor("order-id"))
  const outcome = await withLock(container, lockOn(id), () => recordOnce(container, id, checkout))
  const { replaces } = checkout
  if (replaces && "token" in outcome && outcome.token !== replaces) {
    await withOrdersLocked(container, () => cancelReplaced(container, replaces, outcome.token))
  }
  return outcome
}

async function recordOnce(
  container: MedusaContainer,
  id: string,
  checkout: Checkout,
): Promise<Outcome> {
  const items_digest = digestOf(checkout.items)
  const earlier = await findEarlierTry(container, id, items_digest)
  if (earlier) return earlier.same ? { token: earlier.token } : { refusal: KEY_REUSED }

  const market = await readMarket(container)
  const quote = await readQuote(container, checkout, market)
  const refusal = refusalOf(quote, checkout.expected_total)
  if (refusal) return { refusal }

  const { channel, pickup = false, customer_id } = checkout
  const ticket = { id, token: newToken(), items_digest, channel, pickup }
  const items = itemsFor(checkout.items, quote.items.filter(canBeBought))
  const draft = { ...draftFor(market, checkout, items, quote.delivery_charge), customer_id }
  await inTransaction(container, () => createDraft(container, ticket, draft))
  return { token: ticket.token }
}

async function cancelReplaced(
  container: MedusaContainer,
  earlierToken: string,
  laterToken: string,
): Promise<void> {
  const earlier = (await findByToken(container, earlierToken))?.order
  if (!earlier || statusOf(earlier) !== "new" || earlier.account.paid !== 0) return
  const later = (await findByToken(container, laterToken))?.order
  // A retry may find an order that has itself been replaced since, and stands in for nothing.
  if (!later || statusOf(later) === "cancelled") return
  if (!(await haveOneCustomer(container, [earlier.id, later.id]))) return
  await cancelOrder(container, earlier, null, `The shopper sent #${later.display_id} instead`)
}

/** Guests count as one customer: only the earlier order's token tells them apart. */
async function haveOneCustomer(container: MedusaContainer, orderIds: string[]): Promise<boolean> {
  const orders = await graph<{ customer_id: string | null }>(container, {
    entity: "order",
    fields: ["customer_id"],
    filters: { id: orderIds },
  })
  return new Set(orders.map(({ customer_id }) => customer_id)).size === 1
}
