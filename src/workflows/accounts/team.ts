import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import {
  createStep,
  createWorkflow,
  StepResponse,
  transform,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { acquireLockStep, deleteUsersWorkflow, releaseLockStep } from "@medusajs/medusa/core-flows"
import type { Login, StaffRole, TeamMember } from "#contract/account"
import { notAllowed } from "../../errors"
import { ACCOUNT } from "../../modules/account"
import { findIdentity, isProven } from "../../queries/accounts/account"
import { readMember, readTeam } from "../../queries/accounts/team"
import { addressLock, TEAM_LOCK, withLock } from "../lock"
import { deleteLoginsStep, replaceIdentity, updateAppMetadata } from "./identity"
import { removeCustomerWorkflow } from "./remove-customer"

interface NewMember extends Login {
  role: StaffRole
  full_name?: string
  /** Refuses somebody who is on the team already, instead of resetting them. */
  onlyNew?: boolean
}

const ensureUserStep = createStep(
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

type RoleChange = Pick<TeamMember, "id" | "role">

const setRoleStep = createStep(
  "set-role",
  async ({ id, role }: RoleChange, { container }) => {
    const before = await readMember(container, id)
    const others = (await readTeam(container)).filter((member) => member.id !== id)
    if (![role, ...others.map((member) => member.role)].includes("owner")) {
      notAllowed("This is the last owner. Make somebody else an owner first.", "last_owner")
    }
    if (before.role === "owner") await withdrawInvitations(container)
    await writeRole(container, { id, role })
    return new StepResponse(undefined, before)
  },
  async (before, { container }) => {
    if (before) await writeRole(container, before)
  },
)

async function writeRole(container: MedusaContainer, { id, role }: RoleChange): Promise<void> {
  const accounts = container.resolve(ACCOUNT)
  if ((await accounts.roleOf(id)) === role) return
  await (role === "owner" ? accounts.createShopOwners({ id }) : accounts.deleteShopOwners(id))
}

// Medusa doesn't say who made an invitation, and any of them could be this owner's way back in.
async function withdrawInvitations(container: MedusaContainer): Promise<void> {
  const users = container.resolve(Modules.USER)
  await users.deleteInvites((await users.listInvites()).map(({ id }) => id))
}

const giveLoginStep = createStep(
  "give-login",
  async ({ userId, login }: { userId: string; login: Login }, { container }) => {
    const earlier = await findIdentity(container, { entity_id: login.email })
    const customerId = earlier?.appMetadata.customer_id
    if (earlier && customerId) {
      if (await isProven(container, earlier)) {
        notAllowed(
          `${login.email} is a customer's account. Delete that first, or use another address.`,
        )
      }
      // Otherwise anyone could keep a person off the team by signing up under their address.
      await removeCustomerWorkflow(container).run({ input: { id: customerId } })
    }
    await updateAppMetadata(container, await replaceIdentity(container, login), { user_id: userId })
  },
)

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

export const changeRoleWorkflow = createWorkflow("change-role", (change: RoleChange) => {
  acquireLockStep(TEAM_LOCK)
  setRoleStep(change)
  releaseLockStep(TEAM_LOCK)
})

export const removeMemberWorkflow = createWorkflow("remove-member", ({ id }: { id: string }) => {
  acquireLockStep(TEAM_LOCK)
  setRoleStep({ id, role: "assistant" })
  deleteLoginsStep({ user_id: id })
  deleteUsersWorkflow.runAsStep({ input: { ids: [id] } })
  releaseLockStep(TEAM_LOCK)
})

export function setKeyAccess(
  container: MedusaContainer,
  id: string,
  readOnly: boolean,
): Promise<void> {
  const accounts = container.resolve(ACCOUNT)
  return withLock(container, TEAM_LOCK, async () => {
    if (!readOnly) await accounts.deleteReadOnlyKeys(id)
    else if (!(await accounts.isReadOnly(id))) await accounts.createReadOnlyKeys({ id })
  })
}
