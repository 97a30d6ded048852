import { randomUUID } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { MedusaError, Modules } from "@medusajs/framework/utils"
import { createStep } from "@medusajs/framework/workflows-sdk"
import {
  generateResetPasswordTokenWorkflow,
  requestVerificationWorkflow,
} from "@medusajs/medusa/core-flows"
import type { Login } from "#contract/account"
import type { Locale } from "#contract/language"
import { PASSWORD_PROVIDER, type AppMetadata, type Identity } from "../../domain/accounts/identity"
import { linkOf } from "../../domain/shop/emails"
import { environment, keyFor } from "../../environment"
import { notFound } from "../../errors"
import {
  findIdentity,
  isConfirmed,
  readIdentity,
  verificationOf,
} from "../../queries/accounts/account"
import { graph } from "../../queries/graph"

export async function updateAppMetadata(
  container: MedusaContainer,
  id: string,
  appMetadata: AppMetadata,
): Promise<void> {
  const app_metadata = { ...(await readIdentity(container, id)).appMetadata, ...appMetadata }
  await container.resolve(Modules.AUTH).updateAuthIdentities({ id, app_metadata })
}

export function endSessions(container: MedusaContainer, id: string): Promise<void> {
  return updateAppMetadata(container, id, { epoch: randomUUID() })
}

/** `proven` if its holder has shown the address to be theirs, `waived` if they can't be asked to. */
export async function confirmAddress(
  container: MedusaContainer,
  identity: Identity,
  how: "proven" | "waived",
): Promise<void> {
  await updateAppMetadata(container, identity.id, { confirmation_waived: how === "waived" })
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
export async function replaceIdentity(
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

interface PasswordInput {
  identityId: string
  password: string
  /** Opening a link from a mail shows whose address it is. */
  byMail: boolean
}

/** Sets a password, and ends all of the account's sessions and tokens. */
export async function setPassword(container: MedusaContainer, input: PasswordInput): Promise<void> {
  const identity = await readIdentity(container, input.identityId)
  const { success, error } = await container
    .resolve(Modules.AUTH)
    .updateProvider(PASSWORD_PROVIDER, { entity_id: identity.email, password: input.password })
  if (!success)
    throw new MedusaError(
      MedusaError.Types.UNEXPECTED_STATE,
      `The password was not saved: ${error}`,
    )

  // In this order, a sign-in with the old password can't slip in between and outlive it.
  await endSessions(container, identity.id)
  if (!input.byMail) return
  if (!identity.appMetadata.link_from_owner) return confirmAddress(container, identity, "proven")

  await updateAppMetadata(container, identity.id, { link_from_owner: false })
  if (!(await isConfirmed(container, identity))) await confirmAddress(container, identity, "waived")
}

/** For an owner to pass on in a chat. It is mailed to the customer too, who so learns of it. */
export async function makeResetLink(container: MedusaContainer, email: string): Promise<string> {
  const identity = await findIdentity(container, { entity_id: email })
  if (!identity?.appMetadata.customer_id) notFound("No customer has an account with this address.")

  await updateAppMetadata(container, identity.id, { link_from_owner: true })
  const { result: token } = await generateResetPasswordTokenWorkflow(container).run({
    input: {
      entityId: email,
      actorType: "customer",
      provider: PASSWORD_PROVIDER,
      secret: keyFor("jwt"),
    },
  })
  return linkOf("reset", environment.PUBLIC_URL, token)
}

/** Mails a new link to a customer who hasn't confirmed. For any other address it does nothing. */
export async function requestConfirmation(
  container: MedusaContainer,
  email: string,
  locale: Locale,
): Promise<void> {
  const identity = await findIdentity(container, { entity_id: email })
  if (!identity?.appMetadata.customer_id) return
  const input = { ...verificationOf(identity), code_provider: "token", metadata: { locale } }
  await requestVerificationWorkflow(container).run({ input })
}

/** Medusa's own removals keep an identity that has any marks of ours, password and all. */
export const deleteLoginsStep = createStep(
  "delete-logins",
  async (app_metadata: { user_id: string } | { customer_id: string }, { container }) => {
    const identities = await graph<{ id: string }>(container, {
      entity: "auth_identity",
      fields: ["id"],
      filters: { app_metadata },
    })
    await container.resolve(Modules.AUTH).deleteAuthIdentities(identities.map(({ id }) => id))
  },
)
