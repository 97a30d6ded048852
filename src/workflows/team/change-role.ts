import { createWorkflow } from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, releaseLockStep } from "@medusajs/medusa/core-flows"
import { TEAM_LOCK } from "../lock"
import { setRoleStep, type RoleChange } from "./steps/set-role"

export const changeRoleWorkflow = createWorkflow("change-role", (change: RoleChange) => {
  acquireLockStep(TEAM_LOCK)
  setRoleStep(change)
  releaseLockStep(TEAM_LOCK)
})
