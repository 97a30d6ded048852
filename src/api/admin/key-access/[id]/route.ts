import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { Modules } from "@medusajs/framework/utils"
import { notFound } from "../../../../errors"
import { ACCOUNT } from "../../../../modules/account"
import { setKeyAccess } from "../../../../workflows/accounts/team"

async function secretKeyIn({ scope, params }: MedusaRequest): Promise<string> {
  const [key] = await scope
    .resolve(Modules.API_KEY)
    .listApiKeys({ id: String(params.id), type: "secret" })
  return key?.id ?? notFound("There is no such secret key.")
}

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ read_only: await req.scope.resolve(ACCOUNT).isReadOnly(await secretKeyIn(req)) })
}

export async function POST(
  req: MedusaRequest<{ read_only: boolean }>,
  res: MedusaResponse,
): Promise<void> {
  const { read_only } = req.validatedBody
  await setKeyAccess(req.scope, await secretKeyIn(req), read_only)
  res.json({ read_only })
}
