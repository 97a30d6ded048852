import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { notFound } from "../../../../errors"
import { CATALOG } from "../../../../modules/catalog"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const product = await req.scope.resolve(CATALOG).find(String(req.params.handle))
  if (!product) notFound("No product has this handle.")
  res.json({ product })
}
