import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { SHIPPING } from "../../../modules/shipping"
import { readCourierStatement } from "../../../queries/shipping/parcels"
import { previewStatement } from "../../../workflows/shipping/statements"
import { sheetFileOf } from "../../uploads"

export async function GET(req: MedusaRequest<never, Paging>, res: MedusaResponse): Promise<void> {
  res.json(await req.scope.resolve(SHIPPING).statements(req.validatedQuery))
}

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = await previewStatement(req.scope, sheetFileOf(req))
  res.json({ statement: await readCourierStatement(req.scope, id) })
}
