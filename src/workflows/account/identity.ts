import { randomUUID } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { MedusaError, Modules } from "@medusajs/framework/utils"
import type { Login } from "#contract/account"
import {
  PASSWORD_PROVIDER,
  type Identity,
  type IdentityMarks,
} from "../../modules/account/identity"
import { findIdentity, readIdentity, verificationOf } from "../../queries/identity"

export async function markIdentity(
  container: MedusaContainer,
  id: string,
  marks: IdentityMarks,
): Promise<void> {
  const app_metadata = { ...(await readIdentity(container, id)).marks, ...marks }
  await container.resolve(Modules.AUTH).updateAuthIdentities({ id, app_metadata })
}

export function endSessions(container: MedusaContainer, id: string): Promise<void> {
  return markIdentity(container, id, { epoch: randomUUID() })
}

/** `proven` if its holder has shown the address to be theirs, `waived` if they can't be asked to. */
export async function confirmAddress(
  container: MedusaContainer,
  identity: Identity,
  how: "proven" | "waived",
): Promise<void> {
  await markIdentity(container, identity.id, { confirmation_waived: how === "waived" })
  const auth = container.resolve(Modules.AUTH)
  const { code } = await auth.requestAuthVerification({
    ...verificationOf(identity),
    code_provider: "token",
  })
  if (code) await auth.confirmAuthVerification({ code })
}

/**
 * Gives the id of a new identity. An earlier one of that address goes, with its tokens and its MFA:
 * anyone can register any address, and must gain nothing by having been first.
 */
export async function registerAnew(
  container: MedusaContainer,
  { email, password }: Login,
): Promise<string> {
  const auth = container.resolve(Modules.AUTH)
  const earlier = await findIdentity(container, { entity_id: email })
  if (earlier) await auth.deleteAuthIdentities([earlier.id])
  const { authIdentity, error } = await auth.register(PASSWORD_PROVIDER, {
    body: { email, password },
  })
  if (authIdentity) return authIdentity.id
  throw new MedusaError(MedusaError.Types.UNEXPECTED_STATE, `The password was not saved: ${error}`)
}
