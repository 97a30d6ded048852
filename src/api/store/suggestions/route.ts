import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { CATALOG } from "../../../modules/catalog"

export async function GET(
  req: MedusaRequest<unknown, { for: string[] }>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await req.scope.resolve(CATALOG).suggest(req.validatedQuery.for))
}
