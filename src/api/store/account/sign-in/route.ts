import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Login } from "#contract/account"
import { unauthorized } from "../../../../errors"
import { signIn } from "../passwords"

export async function POST(req: MedusaRequest<Login>, res: MedusaResponse): Promise<void> {
  const result = await signIn(req, res, req.validatedBody)
  if (!result) unauthorized(/* i18n */ "Invalid email or password")
  res.json(result)
}
