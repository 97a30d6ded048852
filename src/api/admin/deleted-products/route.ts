import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { readBin } from "../../../queries/products/bin"

export async function GET(req: MedusaRequest<unknown, Paging>, res: MedusaResponse): Promise<void> {
  res.json(await readBin(req.scope, req.validatedQuery))
}
