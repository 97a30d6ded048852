import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ProfileUpdate } from "#contract/account"
import { forbidden } from "../../../errors"
import { readAccount, readIdentity } from "../../../queries/accounts/account"
import { updateProfileWorkflow } from "../../../workflows/accounts/profile"
import { eraseCustomerWorkflow } from "../../../workflows/accounts/remove-customer"
import { endSession } from "../../session"
import { requirePassword } from "./passwords"

export async function GET(req: AuthenticatedMedusaRequest, res: MedusaResponse): Promise<void> {
  const { actor_id, auth_identity_id } = req.auth_context ?? {}
  res.json({ account: actor_id ? await readAccount(req.scope, auth_identity_id) : null })
}

export async function POST(
  req: AuthenticatedMedusaRequest<ProfileUpdate>,
  res: MedusaResponse,
): Promise<void> {
  const account = await readAccount(req.scope, req.auth_context.auth_identity_id)
  await updateProfileWorkflow(req.scope).run({ input: { account, update: req.validatedBody } })
  await GET(req, res)
}

export async function DELETE(
  req: AuthenticatedMedusaRequest<{ password?: string }>,
  res: MedusaResponse,
): Promise<void> {
  const identity = await readIdentity(req.scope, req.auth_context.auth_identity_id)
  const id = identity.appMetadata.customer_id
  if (!id) forbidden("Staff are removed by an owner, on the team's page.")
  await requirePassword(req, identity, req.validatedBody.password)
  await eraseCustomerWorkflow(req.scope).run({ input: { id } })
  await endSession(req)
  res.json({})
}
