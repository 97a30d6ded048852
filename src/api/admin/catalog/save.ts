import type { AuthenticatedMedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import type { SaveInput } from "../../../domain/products/save/plan"
import { readSavedProduct } from "../../../queries/products/form"
import { startReadModelRefresh } from "../../../workflows/catalog/read-model"
import { saveProduct } from "../../../workflows/products/save-product"

/** Answers with the product as it stands, and as any later request finds it. */
export async function saveAndAnswer(
  { scope, auth_context }: AuthenticatedMedusaRequest,
  res: MedusaResponse,
  save: SaveInput,
): Promise<void> {
  const conflict = await saveProduct(scope, {
    ...save,
    cause: { reason: "count", by: auth_context.actor_id },
  }).then(
    () => undefined,
    // Medusa's own answer to a conflict has a message of its own, and no room for the product.
    (error: MedusaError) => {
      if (error.type !== MedusaError.Types.CONFLICT) throw error
      return { type: error.type, code: error.code, message: error.message }
    },
  )
  const product = await readSavedProduct(scope, save.id)
  await startReadModelRefresh(scope, [save.id])
  res.status(conflict ? 409 : 200).json({ ...conflict, product })
}
