import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { TeamMember } from "#contract/account"
import { ACCOUNT } from "../modules/account"
import { notFound } from "../refusals"
import { fullNameOf } from "./account"

export async function readTeam(container: MedusaContainer): Promise<TeamMember[]> {
  const [users, owners] = await Promise.all([
    container.resolve(Modules.USER).listUsers({}, { order: { created_at: "ASC" } }),
    container.resolve(ACCOUNT).listShopOwners(),
  ])
  return users.map((user) => ({
    id: user.id,
    email: user.email.toLowerCase(),
    full_name: fullNameOf(user),
    role: owners.some(({ id }) => id === user.id) ? "owner" : "assistant",
  }))
}

export async function readMember(container: MedusaContainer, userId: string): Promise<TeamMember> {
  const member = (await readTeam(container)).find(({ id }) => id === userId)
  return member ?? notFound("Nobody on the team has this id.")
}
