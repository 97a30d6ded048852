import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { NewProduct, StaffCatalogQuery } from "#contract/product-form"
import { CATALOG } from "../../../modules/catalog"
import { saveOfNew } from "../../../modules/catalog/plan/save"
import { saveAndAnswer } from "./save"

export async function GET(
  req: MedusaRequest<unknown, StaffCatalogQuery>,
  res: MedusaResponse,
): Promise<void> {
  res.json(await req.scope.resolve(CATALOG).listForStaff(req.validatedQuery))
}

export async function POST(req: MedusaRequest<NewProduct>, res: MedusaResponse): Promise<void> {
  await saveAndAnswer(req, res, saveOfNew(req.validatedBody))
}
