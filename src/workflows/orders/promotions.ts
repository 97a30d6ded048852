// A promotion counts against its limits only while its order is confirmed. All of this runs under
// the stock's lock, as a cart's completion does, so two orders can't take the last use.
import type { MedusaContainer } from "@medusajs/framework/types"
import { MedusaError, Modules } from "@medusajs/framework/utils"
import {
  promotionLabel,
  promotionsOf,
  toOrderPromotion,
  type AppliedPromotion,
  type OrderPromotion,
} from "../../domain/orders/promotions"
import type { OrderRecord } from "../../domain/orders/records"
import { notAllowed } from "../../errors"
import { CHAT_CHECKOUT } from "../../modules/chat-checkout"
import { findOrderExtension } from "../../queries/orders/order"
import { readPromotions } from "../../queries/orders/promotions"
import { withOrdersLocked } from "../lock"
import { updateOrderExtension } from "./change-order"

const ADVICE =
  "Edit the order and take its promotions off. You can still give the discount by hand."

function customerOfUse({ customer_id, email }: OrderRecord): {
  customer_id: string | null
  customer_email: string | null
} {
  return { customer_id, customer_email: email }
}

async function count(
  container: MedusaContainer,
  order: OrderRecord,
  promotion: OrderPromotion,
): Promise<OrderPromotion> {
  const [now] = await readPromotions(container, [promotion.id])
  if (promotion.counted || !now) return promotion
  if (now.state === "expired" || now.state === "unknown") {
    // The shopper ordered in time. But Medusa counts no use of a promotion that has ended.
    if (now.is_limited) notAllowed(`${promotionLabel(now)} has ended, and had a limit. ${ADVICE}`)
    return promotion
  }
  await container
    .resolve(Modules.PROMOTION)
    .registerUsage([{ code: now.code, amount: promotion.amount }], customerOfUse(order))
    .catch((error: MedusaError) => {
      if (error.type !== MedusaError.Types.NOT_ALLOWED) throw error
      notAllowed(`${promotionLabel(now)} is used up. ${ADVICE}`, "code_used_up")
    })
  return { ...promotion, counted: true }
}

async function uncount(
  container: MedusaContainer,
  order: OrderRecord,
  { counted, ...promotion }: OrderPromotion,
): Promise<OrderPromotion> {
  const [now] = counted ? await readPromotions(container, [promotion.id]) : []
  if (now) {
    await container
      .resolve(Modules.PROMOTION)
      .revertUsage([{ code: now.code, amount: promotion.amount }], customerOfUse(order))
  }
  return promotion
}

async function changeEach(
  container: MedusaContainer,
  order: OrderRecord,
  change: typeof count,
): Promise<void> {
  const promotions: OrderPromotion[] = []
  for (const each of promotionsOf(await findOrderExtension(container, order.id))) {
    promotions.push(await change(container, order, each))
  }
  if (promotions.length > 0) await updateOrderExtension(container, { id: order.id, promotions })
}

export function countPromotions(container: MedusaContainer, order: OrderRecord): Promise<void> {
  return changeEach(container, order, count)
}

export function uncountPromotions(container: MedusaContainer, order: OrderRecord): Promise<void> {
  return changeEach(container, order, uncount)
}

/** For an edit. `kept` stay as they are, counted or not. */
export async function replacePromotions(
  container: MedusaContainer,
  order: OrderRecord,
  kept: OrderPromotion[],
  applied: AppliedPromotion[],
): Promise<void> {
  const isKept = ({ id }: { id: string }): boolean => kept.some((each) => each.id === id)
  for (const each of promotionsOf(await findOrderExtension(container, order.id))) {
    if (!isKept(each)) await uncount(container, order, each)
  }
  const promotions = [...kept]
  for (const each of applied.filter((one) => !isKept(one)).map(toOrderPromotion)) {
    promotions.push(order.is_draft_order ? each : await count(container, order, each))
  }
  await updateOrderExtension(container, { id: order.id, promotions })
}

export function setPromotionScope(
  container: MedusaContainer,
  id: string,
  cartsOnly: boolean,
): Promise<void> {
  const scopes = container.resolve(CHAT_CHECKOUT)
  return withOrdersLocked(container, async () => {
    await scopes.deleteCartOnlyPromotions(id)
    if (cartsOnly) await scopes.createCartOnlyPromotions({ id })
  })
}
