import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { StaffRole } from "#contract/account"
import { readMember } from "../../../../queries/team"
import { changeRoleWorkflow } from "../../../../workflows/team/change-role"
import { removeMemberWorkflow } from "../../../../workflows/team/remove-member"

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
