import { createWorkflow } from "@medusajs/framework/workflows-sdk"
import { markTicketStep, type TicketUpdate } from "../steps/mark-ticket"

/** Runs before the step, so that no step is ever unsigned. A name shows only once its step is taken. */
export const signStepWorkflow = createWorkflow("sign-step", (ticket: TicketUpdate) => {
  markTicketStep(ticket)
})
