import type { MedusaContainer } from "@medusajs/framework/types"
import type { NewOrder } from "#contract/desk"
import { markOf } from "../../modules/chat-checkout/desk/retries"
import { viewOf } from "../../modules/chat-checkout/order-view"
import { statusOf } from "../../modules/chat-checkout/progress"
import { readOrder } from "../../queries/order"
import { takeStep } from "./life/take-step"
import { receiveMoney } from "./money/pay"

const WAY = [
  ["new", "confirmed"],
  ["confirmed", "dispatched"],
  ["dispatched", "delivered"],
] as const

/** Takes a new order to delivered and paid. Sent again after a crash, it goes on where it stopped. */
export async function sellAtCounter(
  container: MedusaContainer,
  id: string,
  by: string,
  { key, imeis: byVariant = {}, ...payment }: NonNullable<NewOrder["counter"]> & { key: string },
): Promise<void> {
  let order = await readOrder(container, id)
  const imeis = Object.fromEntries(
    order.items.map((line) => [line.id, byVariant[line.variant_id ?? ""] ?? []]),
  )
  for (const [from, status] of WAY) {
    if (statusOf(order) !== from) continue
    await takeStep(container, order, by, { status, imeis })
    order = await readOrder(container, id)
  }
  const { balance: amount } = viewOf(order)
  if (amount > 0)
    await receiveMoney(container, order, by, { ...payment, key, amount }, markOf({ key }, "sale"))
}
