import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { previewTrackingList } from "../../../queries/shipping/parcels"
import { sheetFileOf } from "../../uploads"

export async function POST(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await previewTrackingList(req.scope, sheetFileOf(req)))
}
