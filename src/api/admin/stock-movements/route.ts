import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { readStockMovements, type MovementQuery } from "../../../queries/stock/stock"

export async function GET(
  req: MedusaRequest<unknown, MovementQuery>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await readStockMovements(req.scope, req.validatedQuery))
}
