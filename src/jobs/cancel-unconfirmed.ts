import type { MedusaContainer } from "@medusajs/framework/types"
import { UNCONFIRMED_DAYS } from "#contract/limits"
import { viewOf } from "../modules/chat-checkout/order-view"
import { SHOP_SETTINGS } from "../modules/shop-settings"
import { readUnconfirmed } from "../queries/desk/unconfirmed"
import { adoptOrder } from "../workflows/desk/adopt"
import { cancelOrder } from "../workflows/desk/life/cancel"
import { withOrdersLocked } from "../workflows/lock"

const REASON = `Not confirmed within ${UNCONFIRMED_DAYS} days`

export default async function cancelUnconfirmed(container: MedusaContainer): Promise<void> {
  if (!(await container.resolve(SHOP_SETTINGS).read()).desk.cancel_unconfirmed) return
  for (const id of await readUnconfirmed(container)) {
    await withOrdersLocked(container, async () => {
      const order = await adoptOrder(container, id)
      // Staff may have been quicker.
      const { status, paid } = viewOf(order)
      if (status === "new" && paid === 0) await cancelOrder(container, order, null, REASON)
    })
  }
}

export const config = { name: "cancel-unconfirmed", schedule: "43 * * * *" }
