import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { CATALOG } from "../../../modules/catalog"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json(await req.scope.resolve(CATALOG).highlights())
}
