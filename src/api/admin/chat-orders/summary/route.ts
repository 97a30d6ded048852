import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readDeskSummary } from "../../../../queries/orders/desk-list"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ summary: await readDeskSummary(req.scope) })
}
