import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Login } from "#contract/account"
import { saveMemberWorkflow } from "../../../workflows/accounts/team"

export async function POST(req: MedusaRequest<Login>, res: MedusaResponse): Promise<void> {
  const input = { ...req.validatedBody, role: "owner" as const }
  const { result: user } = await saveMemberWorkflow(req.scope).run({ input })
  res.json({ email: input.email, created: user.created })
}
