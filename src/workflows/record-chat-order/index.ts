import {
  createWorkflow,
  transform,
  when,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, releaseLockStep } from "@medusajs/medusa/core-flows"
import { keyFor } from "../../environment"
import { orderIdFor } from "../../modules/chat-checkout/keys"
import { createDraftWorkflow } from "../desk/create-draft"
import { issueTicketStep } from "../desk/steps/issue-ticket"
import { lockOn } from "../lock"
import { cancelReplacedStep } from "./cancel-replaced"
import { planOrderStep, type Checkout } from "./plan-order"

/** The result's `outcome` is the order's token, or the reason why nothing was recorded. */
export const recordChatOrderWorkflow = createWorkflow("record-chat-order", (checkout: Checkout) => {
  const orderId = transform(checkout, ({ key }) => orderIdFor(key, keyFor("order-id")))
  const lock = transform(orderId, lockOn)
  acquireLockStep(lock)

  const plan = planOrderStep({ orderId, checkout })

  when("order-is-new", plan, ({ fresh }) => Boolean(fresh)).then(() => {
    const fresh = transform(plan, (data) => data.fresh!)
    // The ticket comes first: after a crash between the two, a retry finds no order and starts over.
    issueTicketStep(fresh.ticket)
    createDraftWorkflow.runAsStep({ input: fresh.draft })
  })

  cancelReplacedStep({ outcome: plan.outcome, replaces: checkout.replaces })
  releaseLockStep(lock)
  return new WorkflowResponse(plan)
})
