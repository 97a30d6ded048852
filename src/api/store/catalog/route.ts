import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { CatalogQuery } from "#contract/catalog"
import { CATALOG } from "../../../modules/catalog"

export async function GET(
  req: MedusaRequest<unknown, CatalogQuery>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await req.scope.resolve(CATALOG).list(req.validatedQuery))
}
