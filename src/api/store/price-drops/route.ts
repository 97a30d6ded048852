import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readDrops } from "../../../queries/prices/history"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ drops: await readDrops(req.scope) })
}
