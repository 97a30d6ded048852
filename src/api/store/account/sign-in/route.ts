import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import type { Login } from "#contract/account"
import { signIn } from "../passwords"

export async function POST(req: MedusaRequest<Login>, res: MedusaResponse): Promise<void> {
  const result = await signIn(req, res, req.validatedBody)
  if (!result) throw new MedusaError(MedusaError.Types.UNAUTHORIZED, "Invalid email or password")
  res.json(result)
}
