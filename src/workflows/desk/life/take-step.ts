import type { MedusaContainer } from "@medusajs/framework/types"
import type { OrderStep } from "#contract/desk"
import { requireStep } from "../../../modules/chat-checkout/desk/steps"
import { statusOf } from "../../../modules/chat-checkout/progress"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { cancelOrder } from "./cancel"
import { confirmOrder } from "./confirm"
import { deliverOrder } from "./deliver"
import { dispatchOrder } from "./dispatch"

/** A step that was taken already is no error, so that one whose answer was lost can be sent again. */
export async function takeStep(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  step: OrderStep,
): Promise<void> {
  const status = statusOf(order)
  requireStep(status, step.status)
  if (step.status === "dispatched") return dispatchOrder(container, order, by, step)
  if (step.status === status) return
  if (step.status === "confirmed") return confirmOrder(container, order, by)
  if (step.status === "delivered") return deliverOrder(container, order, by)
  return cancelOrder(container, order, by, step.reason)
}
