import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { Signed } from "#contract/desk"
import { fullNameOf } from "./account"

/** Who applies a sheet with `gadgethub import`. */
export const OPERATOR = "The command line"

/** Gives a function that puts a name in the place of the id in `by`. */
export async function readSigners(
  container: MedusaContainer,
): Promise<<Deed extends Signed>(deed: Deed) => Deed> {
  const users = await container.resolve(Modules.USER).listUsers({}, { withDeleted: true })
  const names = new Map(users.map((user) => [user.id, fullNameOf(user) || user.email]))
  names.set(OPERATOR, OPERATOR)
  const nameOf = (id: string): string =>
    names.get(id) ?? (id.startsWith("apk_") ? "An API key" : "A former member of staff")
  return (deed) => ({ ...deed, by: deed.by ? nameOf(deed.by) : null })
}
