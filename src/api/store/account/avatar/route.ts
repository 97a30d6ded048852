import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { toAvatar } from "../../../../modules/account/avatar-picture"
import { readAccount } from "../../../../queries/account"
import { replaceAvatarWorkflow } from "../../../../workflows/replace-avatar"

export async function POST(req: AuthenticatedMedusaRequest, res: MedusaResponse): Promise<void> {
  const picture = await toAvatar(req.file?.buffer ?? Buffer.alloc(0))
  await replace(req, res, picture.toString("base64"))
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
