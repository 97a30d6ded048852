import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { HandChanges } from "#contract/price-sheet"
import { readPricePage, type PriceQuery } from "../../../../queries/prices/sheets"
import { previewByHand } from "../../../../workflows/prices/preview"
import { runTask, sheetWrite } from "../write"

export async function GET(
  req: MedusaRequest<never, PriceQuery>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await readPricePage(req.scope, req.validatedQuery))
}

export const POST = sheetWrite<HandChanges>(async (req) =>
  runTask(req, await previewByHand(req.scope, req.validatedBody.changes), "apply"),
)
