import type {
  AuthenticatedMedusaRequest,
  MedusaRequest,
  MedusaResponse,
} from "@medusajs/framework/http"
import type { ProductEdit } from "#contract/product-form"
import { readSavedProduct } from "../../../../queries/products/form"
import { saveAndAnswer } from "../save"

export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.json({ product: await readSavedProduct(req.scope, String(req.params.id)) })
}

export async function POST(
  req: AuthenticatedMedusaRequest<ProductEdit>,
  res: MedusaResponse,
): Promise<void> {
  const { revision, ...form } = req.validatedBody
  await saveAndAnswer(req, res, { id: String(req.params.id), revision, form })
}
