import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { generatePassword } from "#contract/operator"
import { readMember } from "../../../../../queries/accounts/team"
import { saveMemberWorkflow } from "../../../../../workflows/accounts/team"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const member = await readMember(req.scope, String(req.params.id))
  const password = generatePassword()
  await saveMemberWorkflow(req.scope).run({ input: { ...member, password } })
  res.json({ member, password })
}
