import { Modules } from "@medusajs/framework/utils"
import { createStep } from "@medusajs/framework/workflows-sdk"
import type { ChangeRecord } from "../../../modules/chat-checkout/records"
import { notAllowed } from "../../../refusals"

/** The internal note of each order change that the desk makes. */
export const AT_THE_DESK = "At the order desk"

/** Medusa allows one open change to an order. One of the desk's own is what a crash left behind. */
export const clearWayStep = createStep(
  "clear-way",
  async ({ order_id, force }: { order_id: string; force?: boolean }, { container }) => {
    const orders = container.resolve(Modules.ORDER)
    const [open]: ChangeRecord[] = await orders.listOrderChanges({
      order_id,
      status: ["pending", "requested"],
    })
    if (open && !force && open.internal_note !== AT_THE_DESK) {
      notAllowed(
        "This order has an unfinished change in the dashboard. Confirm or cancel it there.",
      )
    }
    if (open) await orders.cancelOrderChange(open.id)
  },
)
