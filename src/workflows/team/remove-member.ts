import { createWorkflow } from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, deleteUsersWorkflow, releaseLockStep } from "@medusajs/medusa/core-flows"
import { deleteLoginsStep } from "../account/delete-logins"
import { TEAM_LOCK } from "../lock"
import { setRoleStep } from "./steps/set-role"

export const removeMemberWorkflow = createWorkflow("remove-member", ({ id }: { id: string }) => {
  acquireLockStep(TEAM_LOCK)
  setRoleStep({ id, role: "assistant" })
  deleteLoginsStep({ user_id: id })
  deleteUsersWorkflow.runAsStep({ input: { ids: [id] } })
  releaseLockStep(TEAM_LOCK)
})
