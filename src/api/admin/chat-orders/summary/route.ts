import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readDeskSummary } from "../../../../queries/desk/summary"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ summary: await readDeskSummary(req.scope) })
}
