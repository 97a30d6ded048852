import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { Paging } from "#contract/limits"
import { readSupplier } from "../../../../queries/books/purchases"

export async function GET(req: MedusaRequest<never, Paging>, res: MedusaResponse): Promise<void> {
  res.json(await readSupplier(req.scope, String(req.params.id), req.validatedQuery))
}
