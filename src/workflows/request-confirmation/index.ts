import {
  createStep,
  createWorkflow,
  StepResponse,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { requestVerificationWorkflow } from "@medusajs/medusa/core-flows"
import { findIdentity, verificationOf } from "../../queries/identity"

const requestLinkStep = createStep("request-link", async (email: string, { container }) => {
  const identity = await findIdentity(container, { entity_id: email })
  if (identity?.marks.customer_id) {
    const input = { ...verificationOf(identity), code_provider: "token" }
    await requestVerificationWorkflow(container).run({ input })
  }
  return new StepResponse(undefined)
})

/** Mails a new link to a customer who hasn't confirmed. For any other address it does nothing. */
export const requestConfirmationWorkflow = createWorkflow(
  "request-confirmation",
  ({ email }: { email: string }) => {
    requestLinkStep(email)
    return new WorkflowResponse(undefined)
  },
)
