import type { MedusaContainer } from "@medusajs/framework/types"
import type { NewOrder } from "#contract/desk"
import { keyFor } from "../../../environment"
import { checkDiscount, discountActions } from "../../../modules/chat-checkout/desk/discount"
import { checkImeis } from "../../../modules/chat-checkout/desk/imeis"
import { sortLines } from "../../../modules/chat-checkout/desk/terms"
import { draftFor, itemsFor } from "../../../modules/chat-checkout/draft"
import { fingerprintOf, newToken, orderIdFor } from "../../../modules/chat-checkout/keys"
import { SHOP_SETTINGS } from "../../../modules/shop-settings"
import { requireGoods } from "../../../queries/desk/goods"
import { readMarket } from "../../../queries/market"
import { findEarlierTry, readOrder } from "../../../queries/order"
import { notAllowed } from "../../../refusals"
import { isFirstAttempt, KEY_TAKEN } from "../attempts"
import { changeOrder } from "../change-order"
import { createDraft } from "../create-draft"
import { requireInShop } from "../imeis"
import { takeStep } from "../life/take-step"
import { receiveMoney } from "../money/pay"

/** Gives the id of the order, which is new unless it was sold at the counter. */
export async function enterOrder(
  container: MedusaContainer,
  by: string,
  request: NewOrder,
): Promise<string> {
  const { key, counter, customer, discount = 0, pickup = Boolean(counter) } = request
  const id = orderIdFor(`desk ${key}`, keyFor("order-id"))
  const items_digest = fingerprintOf(request)
  const earlier = await findEarlierTry(container, id, items_digest)
  if (earlier) return earlier.same ? id : notAllowed(KEY_TAKEN)
  await isFirstAttempt(container, id, "order", request)

  const { added } = sortLines([], request.items)
  const [goods, market, settings] = await Promise.all([
    requireGoods(container, added),
    readMarket(container),
    container.resolve(SHOP_SETTINGS).read(),
  ])
  const items = itemsFor(added, goods)
  checkDiscount(discount, items)
  checkImeis(
    counter?.imeis ?? {},
    items.map((item) => ({ ...item, id: item.variant_id })),
  )
  // Before the order takes a number, which a refusal would not give back.
  await requireInShop(container, Object.values(counter?.imeis ?? {}).flat())

  const charge = request.delivery_charge ?? (pickup ? 0 : settings.delivery_charge)
  const channel = counter ? "counter" : "phone"
  const order = await createDraft(
    container,
    { id, token: newToken(), items_digest, channel, pickup, entered_by: by },
    draftFor(market, { customer, pickup }, items, charge),
  )
  if (discount > 0) {
    const actions = discountActions(discount, request.discount_label ?? null, order.items ?? [])
    await changeOrder(container, { order_id: id, actions })
  }
  if (counter) await sellAtCounter(container, id, by, { key, ...counter })
  return id
}

async function sellAtCounter(
  container: MedusaContainer,
  id: string,
  by: string,
  { imeis: byVariant = {}, ...payment }: NonNullable<NewOrder["counter"]> & { key: string },
): Promise<void> {
  let order = await readOrder(container, id)
  const imeis = Object.fromEntries(
    order.items.map((line) => [line.id, byVariant[line.variant_id ?? ""] ?? []]),
  )
  for (const status of ["confirmed", "dispatched", "delivered"] as const) {
    await takeStep(container, order, by, { status, imeis })
    order = await readOrder(container, id)
  }
  const { balance: amount } = order.account
  if (amount > 0) await receiveMoney(container, order, by, { ...payment, amount })
}
