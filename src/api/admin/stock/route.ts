import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import type { StockQuery } from "#contract/stock"
import { readStock } from "../../../queries/stock/on-hand"
import { seesCosts } from "../../access/guards"

export async function GET(
  req: AuthenticatedMedusaRequest<never, StockQuery & Paging>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await readStock(req.scope, req.validatedQuery, await seesCosts(req)))
}
