import type {
  AuthenticatedMedusaRequest,
  MedusaRequest,
  MedusaResponse,
} from "@medusajs/framework/http"
import type { NewProduct, StaffCatalogQuery } from "#contract/product-form"
import { newProductInput } from "../../../domain/products/save/plan"
import { CATALOG } from "../../../modules/catalog"
import { productsWithSku } from "../../../queries/products/products"
import { saveAndAnswer } from "./save"

export async function GET(
  req: MedusaRequest<unknown, StaffCatalogQuery>,
  res: MedusaResponse,
): Promise<void> {
  const { scope, validatedQuery: query } = req
  const bySku = await productsWithSku(scope, query.q)
  res.json(await scope.resolve(CATALOG).listForStaff(query, bySku))
}

export async function POST(
  req: AuthenticatedMedusaRequest<NewProduct>,
  res: MedusaResponse,
): Promise<void> {
  await saveAndAnswer(req, res, newProductInput(req.validatedBody))
}
