import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { AVATAR_PICTURE } from "#contract/pictures"
import { cropToAvatar, readPicture } from "../../../../domain/products/pictures"
import { readAccount } from "../../../../queries/accounts/account"
import { replaceAvatarWorkflow } from "../../../../workflows/accounts/profile"

export async function POST(req: AuthenticatedMedusaRequest, res: MedusaResponse): Promise<void> {
  await replace(req, res, await readPicture(req.file, AVATAR_PICTURE, cropToAvatar))
}

export async function DELETE(req: AuthenticatedMedusaRequest, res: MedusaResponse): Promise<void> {
  await replace(req, res)
}

async function replace(
  req: AuthenticatedMedusaRequest,
  res: MedusaResponse,
  picture?: string,
): Promise<void> {
  const { actor_id, auth_identity_id } = req.auth_context
  await replaceAvatarWorkflow(req.scope).run({ input: { id: actor_id, picture } })
  res.json({ account: await readAccount(req.scope, auth_identity_id) })
}
