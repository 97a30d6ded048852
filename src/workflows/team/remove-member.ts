import { createWorkflow, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import {
  acquireLockStep,
  releaseLockStep,
  removeUserAccountWorkflow,
} from "@medusajs/medusa/core-flows"
import { TEAM_LOCK } from "../lock"
import { setRoleStep } from "./steps/set-role"

export const removeMemberWorkflow = createWorkflow("remove-member", ({ id }: { id: string }) => {
  acquireLockStep(TEAM_LOCK)
  setRoleStep({ id, role: "assistant" })
  removeUserAccountWorkflow.runAsStep({ input: { userId: id } })
  releaseLockStep(TEAM_LOCK)
  return new WorkflowResponse(undefined)
})
