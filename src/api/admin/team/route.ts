import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { generatePassword } from "#contract/operator"
import type { NewMemberInput } from "#contract/schemas/accounts"
import { readMember, readTeam } from "../../../queries/accounts/team"
import { saveMemberWorkflow } from "../../../workflows/accounts/team"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ members: await readTeam(req.scope) })
}

export async function POST(req: MedusaRequest<NewMemberInput>, res: MedusaResponse): Promise<void> {
  const password = generatePassword()
  const input = { ...req.validatedBody, password, onlyNew: true }
  const { result: user } = await saveMemberWorkflow(req.scope).run({ input })
  res.json({ member: await readMember(req.scope, user.id), password })
}
