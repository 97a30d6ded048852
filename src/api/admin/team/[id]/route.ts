import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { StaffRole } from "#contract/account"
import { readMember } from "../../../../queries/accounts/team"
import { changeRoleWorkflow, removeMemberWorkflow } from "../../../../workflows/accounts/team"

export async function POST(
  req: MedusaRequest<{ role: StaffRole }>,
  res: MedusaResponse,
): Promise<void> {
  const id = String(req.params.id)
  await changeRoleWorkflow(req.scope).run({ input: { id, role: req.validatedBody.role } })
  res.json({ member: await readMember(req.scope, id) })
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = String(req.params.id)
  await removeMemberWorkflow(req.scope).run({ input: { id } })
  res.json({ id, object: "user", deleted: true })
}
