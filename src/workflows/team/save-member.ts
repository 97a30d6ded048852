import { createWorkflow, transform, WorkflowResponse } from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, releaseLockStep } from "@medusajs/medusa/core-flows"
import { addressLock, TEAM_LOCK } from "../lock"
import { ensureUserStep, type NewMember } from "./steps/ensure-user"
import { giveLoginStep } from "./steps/give-login"
import { setRoleStep } from "./steps/set-role"

/** Adds a member of staff, or gives one a new password, which ends their sessions and their MFA. */
export const saveMemberWorkflow = createWorkflow("save-member", (member: NewMember) => {
  const address = transform(member, addressLock)
  acquireLockStep(TEAM_LOCK)
  acquireLockStep(address).config({ name: "lock-address" })
  const user = ensureUserStep(member)
  setRoleStep({ id: user.id, role: member.role })
  giveLoginStep({ userId: user.id, login: member })
  releaseLockStep(address).config({ name: "release-address" })
  releaseLockStep(TEAM_LOCK)
  return new WorkflowResponse(user)
})
