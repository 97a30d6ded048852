import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { Login, StaffRole } from "#contract/account"
import { readTeam } from "../../../queries/team"
import { notAllowed } from "../../../refusals"

export interface NewMember extends Login {
  role: StaffRole
  full_name?: string
  /** Refuses somebody who is on the team already, instead of resetting them. */
  onlyNew?: boolean
}

export const ensureUserStep = createStep(
  "ensure-user",
  async ({ email, full_name, onlyNew }: NewMember, { container }) => {
    const existing = (await readTeam(container)).find((member) => member.email === email)
    if (existing && onlyNew) notAllowed(`${email} is on the team already.`)
    const { id } =
      existing ??
      (await container.resolve(Modules.USER).createUsers({ email, first_name: full_name }))
    return new StepResponse({ id, created: !existing })
  },
  async (user, { container }) => {
    if (user?.created) await container.resolve(Modules.USER).deleteUsers([user.id])
  },
)
