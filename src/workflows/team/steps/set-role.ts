import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"
import type { TeamMember } from "#contract/account"
import { ACCOUNT } from "../../../modules/account"
import { readMember, readTeam } from "../../../queries/team"
import { notAllowed } from "../../../refusals"

export type RoleChange = Pick<TeamMember, "id" | "role">

export const setRoleStep = createStep(
  "set-role",
  async ({ id, role }: RoleChange, { container }) => {
    const before = await readMember(container, id)
    const others = (await readTeam(container)).filter((member) => member.id !== id)
    if (![role, ...others.map((member) => member.role)].includes("owner")) {
      notAllowed("This is the last owner. Make somebody else an owner first.", "last_owner")
    }
    if (before.role === "owner") await withdrawInvitations(container)
    await write(container, { id, role })
    return new StepResponse(undefined, before)
  },
  async (before, { container }) => {
    if (before) await write(container, before)
  },
)

async function write(container: MedusaContainer, { id, role }: RoleChange): Promise<void> {
  const accounts = container.resolve(ACCOUNT)
  if ((await accounts.roleOf(id)) === role) return
  await (role === "owner" ? accounts.createShopOwners({ id }) : accounts.deleteShopOwners(id))
}

// Medusa doesn't say who made an invitation, and any of them could be this owner's way back in.
async function withdrawInvitations(container: MedusaContainer): Promise<void> {
  const users = container.resolve(Modules.USER)
  await users.deleteInvites((await users.listInvites()).map(({ id }) => id))
}
