import type { MedusaContainer } from "@medusajs/framework/types"
import { createStep } from "@medusajs/framework/workflows-sdk"
import { viewOf } from "../../modules/chat-checkout/order-view"
import { statusOf } from "../../modules/chat-checkout/progress"
import { findByToken } from "../../queries/chat-order"
import { graph } from "../../queries/graph"
import { cancelOrder } from "../desk/life/cancel"
import { withOrdersLocked } from "../lock"
import type { Outcome } from "./plan-order"

export const cancelReplacedStep = createStep(
  "cancel-replaced",
  async ({ outcome, replaces }: { outcome: Outcome; replaces?: string }, { container }) => {
    if (!replaces || !("token" in outcome) || outcome.token === replaces) return

    await withOrdersLocked(container, async () => {
      const earlier = (await findByToken(container, replaces))?.order
      if (!earlier || statusOf(earlier) !== "new" || viewOf(earlier).paid !== 0) return
      const later = (await findByToken(container, outcome.token))?.order
      // A retry may find an order that has itself been replaced since, and stands in for nothing.
      if (!later || statusOf(later) === "cancelled") return
      if (!(await haveOneCustomer(container, [earlier.id, later.id]))) return
      await cancelOrder(container, earlier, null, `The shopper sent #${later.display_id} instead`)
    })
  },
)

/** Guests count as one customer: only the earlier order's token tells them apart. */
async function haveOneCustomer(container: MedusaContainer, orderIds: string[]): Promise<boolean> {
  const orders = await graph<{ customer_id: string | null }>(container, {
    entity: "order",
    fields: ["customer_id"],
    filters: { id: orderIds },
  })
  return new Set(orders.map(({ customer_id }) => customer_id)).size === 1
}
