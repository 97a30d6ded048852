import type { MedusaContainer } from "@medusajs/framework/types"
import { UNCONFIRMED_DAYS } from "#contract/limits"
import { toChatOrder } from "../domain/orders/view"
import { SHOP_SETTINGS } from "../modules/shop-settings"
import { readUnconfirmed } from "../queries/orders/desk-list"
import { withOrdersLocked } from "../workflows/lock"
import { readOrderForWrite } from "../workflows/orders/change-order"
import { cancelOrder } from "../workflows/orders/steps"

const REASON = `Not confirmed within ${UNCONFIRMED_DAYS} days`

export default async function cancelUnconfirmed(container: MedusaContainer): Promise<void> {
  if (!(await container.resolve(SHOP_SETTINGS).read()).desk.cancel_unconfirmed) return
  for (const id of await readUnconfirmed(container)) {
    await withOrdersLocked(container, async () => {
      const order = await readOrderForWrite(container, id)
      // Staff may have been quicker.
      const { status, paid } = toChatOrder(order)
      if (status === "new" && paid === 0) await cancelOrder(container, order, null, REASON)
    })
  }
}

export const config = { name: "cancel-unconfirmed", schedule: "43 * * * *" }
