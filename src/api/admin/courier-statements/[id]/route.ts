import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { StatementRevision } from "#contract/shipping"
import { readCourierStatement } from "../../../../queries/shipping/parcels"
import { reviseStatement } from "../../../../workflows/shipping/statements"
import { withConflicts } from "../../../errors"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ statement: await readCourierStatement(req.scope, String(req.params.id)) })
}

export const POST = withConflicts<StatementRevision>(async (req, res) => {
  await reviseStatement(req.scope, String(req.params.id), req.validatedBody)
  await GET(req, res)
})
