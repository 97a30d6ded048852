import { createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import type { OwnerLogin } from "#contract/operator"
import { ensureUserStep } from "./ensure-user"
import { setPasswordStep } from "./set-password"

/** Adds an owner, or sets a new password for one. */
export const saveOwnerWorkflow = createWorkflow("save-owner", (login: OwnerLogin) => {
  const user = ensureUserStep(login.email)
  setPasswordStep({ login, userId: user.id })
  return new WorkflowResponse(user)
})
