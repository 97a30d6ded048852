import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { NewMember } from "#contract/account"
import { generatePassword } from "#contract/operator"
import { readMember, readTeam } from "../../../queries/accounts/team"
import { saveMemberWorkflow } from "../../../workflows/accounts/team"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ members: await readTeam(req.scope) })
}

export async function POST(req: MedusaRequest<NewMember>, res: MedusaResponse): Promise<void> {
  const password = generatePassword()
  const input = { ...req.validatedBody, password, onlyNew: true }
  const { result: user } = await saveMemberWorkflow(req.scope).run({ input })
  res.json({ member: await readMember(req.scope, user.id), password })
}
