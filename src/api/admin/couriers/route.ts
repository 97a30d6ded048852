import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readCourierHoldings } from "../../../queries/shipping/parcels"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ couriers: await readCourierHoldings(req.scope) })
}
