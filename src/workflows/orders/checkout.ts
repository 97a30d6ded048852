import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { updateOrderTaxLinesWorkflow } from "@medusajs/medusa/core-flows"
import type { CheckoutRefusal, CheckoutRequest } from "#contract/checkout"
import type { NewOrder } from "#contract/desk"
import { discountActions } from "../../domain/orders/discount"
import { draftOrderFor, itemsFor, type DraftOrder } from "../../domain/orders/draft"
import { digestOf, newToken, orderIdFor } from "../../domain/orders/keys"
import {
  offGoods,
  onStoredLines,
  toOrderPromotion,
  type AppliedPromotion,
} from "../../domain/orders/promotions"
import { canBeBought, KEY_REUSED, refusalOf } from "../../domain/orders/quote"
import type { OrderExtensionRecord } from "../../domain/orders/records"
import { statusOf } from "../../domain/orders/status"
import { keyFor } from "../../environment"
import { inTransaction } from "../../medusa-patches/transaction"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import { graph } from "../../queries/graph"
import { findByToken } from "../../queries/orders/chat-order"
import { findEarlierAttempt } from "../../queries/orders/order"
import { readLineDetails, readShoppersQuote } from "../../queries/orders/quote"
import { readMarket } from "../../queries/shop/market"
import { lockOn, withLock, withOrdersLocked } from "../lock"
import { changeOrder } from "./change-order"
import { cancelOrder } from "./steps"

interface Checkout extends CheckoutRequest {
  customer_id?: string
}

/** The order's token and the number of one that it replaced, or the reason why nothing was recorded. */
type Outcome = { token: string; replaced?: number } | { refusal: CheckoutRefusal }

export async function recordChatOrder(
  container: MedusaContainer,
  checkout: Checkout,
): Promise<Outcome> {
  const id = orderIdFor(checkout.key, keyFor("order-id"))
  const outcome = await withLock(container, lockOn(id), () => recordOnce(container, id, checkout))
  if ("refusal" in outcome) return outcome

  const { token } = outcome
  let replaced: number | undefined
  for (const earlier of await replacedTokens(container, checkout)) {
    if (earlier === token) continue
    replaced =
      (await withOrdersLocked(container, () => cancelReplaced(container, earlier, token))) ??
      replaced
  }
  return { token, replaced }
}

async function replacedTokens(
  container: MedusaContainer,
  { replaces, replaces_keys = [] }: Checkout,
): Promise<string[]> {
  const tokens = replaces ? [replaces] : []
  for (const key of replaces_keys) {
    const id = orderIdFor(key, keyFor("order-id"))
    // Waits for a request that is still being recorded.
    const found = await withLock(container, lockOn(id), () =>
      container.resolve(CHAT_CHECKOUT).listOrderExtensions({ id }),
    )
    tokens.push(...found.map(({ token }) => token))
  }
  return tokens
}

async function recordOnce(
  container: MedusaContainer,
  id: string,
  checkout: Checkout,
): Promise<Outcome> {
  const items_digest = digestOf(checkout.items)
  const earlier = await findEarlierAttempt(container, id, items_digest)
  if (earlier) return earlier.same ? { token: earlier.token } : { refusal: KEY_REUSED }

  const market = await readMarket(container)
  const { quote, applied } = await readShoppersQuote(container, checkout, market)
  const refusal = refusalOf(quote, checkout.expected_total)
  if (refusal) return { refusal }

  const { channel, pickup = false, locale, customer_id } = checkout
  const extension = { id, token: newToken(), items_digest, channel, pickup, locale }
  const items = itemsFor(checkout.items, quote.items.filter(canBeBought))
  const draft = { ...draftOrderFor(market, checkout, items, quote.delivery_charge), customer_id }
  await inTransaction(container, () => createDraft(container, extension, draft, { applied }))
  return { token: extension.token }
}

/** Gives the earlier order's number if the later one has replaced it, now or at a first try. */
async function cancelReplaced(
  container: MedusaContainer,
  earlierToken: string,
  laterToken: string,
): Promise<number | undefined> {
  const found = await findByToken(container, earlierToken)
  const later = (await findByToken(container, laterToken))?.order
  // A retry may find an order that has itself been replaced since, and stands in for nothing.
  if (!found || !later || statusOf(later) === "cancelled") return undefined
  const { order: earlier, extension } = found
  const reason = `The shopper sent #${later.display_id} instead`
  if (statusOf(earlier) === "cancelled" && extension.cancel_reason === reason)
    return earlier.display_id
  if (statusOf(earlier) !== "new" || earlier.money.paid !== 0) return undefined
  if (!(await haveOneCustomer(container, [earlier.id, later.id]))) return undefined
  await cancelOrder(container, earlier, null, reason)
  return earlier.display_id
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

type NewExtension = Pick<
  OrderExtensionRecord,
  "id" | "token" | "items_digest" | "channel" | "pickup"
> &
  Partial<Pick<OrderExtensionRecord, "entered_by" | "locale">>

/**
 * Stores a draft whose prices, stock and promotions were just quoted. Medusa's `createOrderWorkflow`
 * takes twice as long to check them again, and leaves discounts in fractions of a rupee.
 */
export async function createDraft(
  container: MedusaContainer,
  extension: NewExtension,
  draft: DraftOrder,
  {
    applied,
    discount = 0,
    discount_label = null,
  }: Pick<NewOrder, "discount" | "discount_label"> & { applied: AppliedPromotion[] },
): Promise<void> {
  const variantIds = draft.items.map(({ variant_id }) => variant_id)
  const [details, customer, [region]] = await Promise.all([
    readLineDetails(container, variantIds),
    draft.customer_id
      ? container.resolve(Modules.CUSTOMER).retrieveCustomer(draft.customer_id)
      : null,
    container.resolve(Modules.REGION).listRegions({ id: draft.region_id }),
  ])
  const extensions = container.resolve(CHAT_CHECKOUT)
  // A crash in version 0.1.0 may have left one without its order.
  await extensions.deleteOrderExtensions(extension.id)
  await extensions.createOrderExtensions({
    ...extension,
    promotions: applied.map(toOrderPromotion),
  })
  const items = draft.items.map((item) => ({ ...details.get(item.variant_id), ...item }))
  const filled = { ...draft, id: extension.id, items, email: customer?.email }
  const order = await container.resolve(Modules.ORDER).createOrders(filled)
  if (region?.automatic_taxes) {
    await updateOrderTaxLinesWorkflow(container).run({ input: { order_id: order.id } })
  }
  if (discount + offGoods(applied) === 0) return
  const lines = order.items ?? []
  const actions = discountActions(discount, discount_label, lines, onStoredLines(applied, lines))
  await changeOrder(container, { order_id: order.id, actions })
}
