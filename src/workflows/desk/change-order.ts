import type { CreateOrderChangeDTO } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import {
  createStep,
  StepResponse,
  createWorkflow,
  transform,
} from "@medusajs/framework/workflows-sdk"
import {
  createOrderChangeActionsWorkflow,
  createOrderChangeStep,
} from "@medusajs/medusa/core-flows"
import type { Action } from "../../modules/chat-checkout/records"
import { AT_THE_DESK } from "./steps/clear-way"

export interface Change extends Omit<CreateOrderChangeDTO, "actions"> {
  created_by?: string
  actions: Action[]
}

const confirmChangeStep = createStep(
  "confirm-change",
  async (
    { order_id, ...change }: { id: string; order_id: string; confirmed_by?: string },
    { container },
  ) => {
    await container.resolve(Modules.ORDER).confirmOrderChange(change)
    return new StepResponse(undefined, order_id)
  },
  async (orderId, { container }) => {
    if (orderId) await container.resolve(Modules.ORDER).undoLastChange(orderId)
  },
)

/** One new version of the order, in which all of the actions apply or none does. */
export const changeOrderWorkflow = createWorkflow("change-order", (input: Change) => {
  const change = createOrderChangeStep(
    transform(input, ({ actions: _, ...change }) => ({ ...change, internal_note: AT_THE_DESK })),
  )
  createOrderChangeActionsWorkflow.runAsStep({
    input: transform({ input, change }, ({ input: { actions, order_id, return_id }, change }) =>
      actions.map((action) => ({ ...action, order_id, return_id, order_change_id: change.id })),
    ),
  })
  confirmChangeStep({ id: change.id, order_id: input.order_id, confirmed_by: input.created_by })
})
