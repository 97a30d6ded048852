import type { MedusaContainer, UserDTO } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { TeamMember } from "#contract/account"
import type { WithActor } from "#contract/desk"
import { databaseOf } from "../../database"
import { notFound } from "../../errors"
import { ACCOUNT } from "../../modules/account"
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

/** Who applies a sheet with `gadgethub import`. */
export const OPERATOR = "The command line"

/** Gives a function that puts a name in the place of the id in `by`. */
export async function readActorNames(
  container: MedusaContainer,
): Promise<<Action extends WithActor>(action: Action) => Action> {
  const users = await databaseOf(container)("user").select<UserDTO[]>(
    "id",
    "email",
    "first_name",
    "last_name",
  )
  const names = new Map(users.map((user) => [user.id, fullNameOf(user) || user.email]))
  names.set(OPERATOR, OPERATOR)
  const nameOf = (id: string): string =>
    names.get(id) ?? (id.startsWith("apk_") ? "An API key" : "A former member of staff")
  return (action) => ({ ...action, by: action.by ? nameOf(action.by) : null })
}
