import type { MedusaContainer } from "@medusajs/framework/types"
import type { NewOrder } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { NO_PROMOTIONS } from "#contract/promotions"
import { checkDiscount } from "../../domain/orders/discount"
import { draftOrderFor, itemsFor } from "../../domain/orders/draft"
import { splitLines } from "../../domain/orders/edit"
import { fingerprintOf, newToken, orderIdFor } from "../../domain/orders/keys"
import { sumOf } from "../../domain/orders/records"
import { checkImeis } from "../../domain/stock/imeis"
import { keyFor } from "../../environment"
import { invalidField, notAllowed } from "../../errors"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { findEarlierAttempt, readOrder } from "../../queries/orders/order"
import { readSalePromotions } from "../../queries/orders/promotions"
import { requireAvailable } from "../../queries/orders/quote"
import { readMarket } from "../../queries/shop/market"
import { requireInShop } from "../stock/imeis"
import { isFirstAttempt, refuseReusedKey } from "./attempts"
import { createDraft } from "./checkout"
import { capturePayment } from "./payments"
import { takeStep } from "./steps"

/** Gives the id of the order, which is new unless it was sold at the counter. */
export async function enterOrder(
  container: MedusaContainer,
  by: string,
  request: NewOrder,
): Promise<string> {
  const { key, counter, customer, discount = 0, pickup = Boolean(counter) } = request
  const id = orderIdFor(`desk ${key}`, keyFor("order-id"))
  const items_digest = fingerprintOf(request)
  const earlier = await findEarlierAttempt(container, id, items_digest)
  if (earlier) return earlier.same ? id : refuseReusedKey()
  await isFirstAttempt(container, id, "order", request)

  const { added } = splitLines([], request.items)
  const [goods, market, settings] = await Promise.all([
    requireAvailable(container, added),
    readMarket(container),
    container.resolve(SHOP_SETTINGS).read(),
  ])
  const items = itemsFor(added, goods)
  const fullCharge = request.delivery_charge ?? (pickup ? 0 : settings.delivery_charge)
  const lines = items.map(({ variant_id, quantity, unit_price }) => ({
    id: variant_id,
    variant_id,
    quantity,
    unit_price,
  }))
  const { applied, quote } =
    request.promotions === false
      ? { applied: [], quote: NO_PROMOTIONS }
      : await readSalePromotions(container, {
          lines,
          code: request.code,
          delivery_charge: fullCharge,
        })
  if (quote.code_problem) invalidField(["code"], quote.code_problem.message)
  checkDiscount(discount + quote.discount, items)
  const charge = fullCharge - quote.delivery_discount
  const total =
    sumOf(lines, (line) => line.quantity * line.unit_price) - discount - quote.discount + charge
  requireTotal(total, request)
  if ((counter?.amount ?? 0) + (counter?.also?.amount ?? 0) > total)
    invalidField(["counter"], `That is more than the total of ${formatRupees(total)}.`)
  checkImeis(
    counter?.imeis ?? {},
    items.map((item) => ({ ...item, id: item.variant_id })),
  )
  // Before the order takes a number, which a refusal would not give back.
  await requireInShop(container, Object.values(counter?.imeis ?? {}).flat())

  const channel = counter ? "counter" : "phone"
  await createDraft(
    container,
    { id, token: newToken(), items_digest, channel, pickup, entered_by: by },
    draftOrderFor(market, { customer, pickup }, items, charge),
    { ...request, applied },
  )
  if (counter) await sellAtCounter(container, id, by, { key, ...counter })
  return id
}

function requireTotal(total: number, { expected_total = total }: NewOrder): void {
  if (total === expected_total) return
  notAllowed(
    `The total has changed: it is ${formatRupees(total)}, not ${formatRupees(expected_total)}.`,
    "total_changed",
  )
}

async function sellAtCounter(
  container: MedusaContainer,
  id: string,
  by: string,
  { imeis: byVariant = {}, also, ...payment }: NonNullable<NewOrder["counter"]> & { key: string },
): Promise<void> {
  let order = await readOrder(container, id)
  const imeis = Object.fromEntries(
    order.items.map((line) => [line.id, byVariant[line.variant_id ?? ""] ?? []]),
  )
  for (const status of ["confirmed", "dispatched", "delivered"] as const) {
    await takeStep(container, order, by, { status, imeis })
    order = await readOrder(container, id)
  }
  const amount = payment.amount ?? order.money.balance - (also?.amount ?? 0)
  if (amount > 0) await capturePayment(container, order, by, { ...payment, amount })
  // Entries that share a key are shown as one.
  if (also) await capturePayment(container, order, by, { ...also, key: `${payment.key} also` })
}
