import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import { cancelOrderWorkflow } from "@medusajs/medusa/core-flows"
import { findChatOrder } from "../../queries/chat-order"
import { withOrderLock } from "../lock"
import type { Outcome } from "./plan-order"

export const cancelReplacedStep = createStep(
  "cancel-replaced",
  async ({ outcome, replaces }: { outcome: Outcome; replaces?: string }, { container }) => {
    const statusOf = async (token: string): Promise<string | undefined> =>
      (await findChatOrder(container, token))?.order.status
    if (!replaces || !("token" in outcome) || outcome.token === replaces)
      return new StepResponse(undefined)

    const earlier = await findChatOrder(container, replaces)
    // A retry may find an order that has itself been replaced since, and stands in for nothing.
    if (earlier && (await statusOf(outcome.token)) !== "cancelled") {
      await withOrderLock(container, earlier.id, async () => {
        if ((await statusOf(replaces)) !== "new") return
        await cancelOrderWorkflow(container).run({ input: { order_id: earlier.id } })
      })
    }
    return new StepResponse(undefined)
  },
)
