import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { deleteProductsWorkflow } from "@medusajs/medusa/core-flows"
import { heldFor, unitsReserved } from "../../../../modules/catalog/form/stock"
import { findStoredProduct } from "../../../../queries/product-form"
import { notAllowed } from "../../../../refusals"
import { refreshReadModel } from "../../../../workflows/read-model"

/** Replaces only this one of Medusa's handlers, which gives ids for a reason, and shows late. */
export async function DELETE({ scope, params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = String(params.id)
  const variants = (await findStoredProduct(scope, id))?.variants ?? []
  const held = variants.reduce((sum, variant) => sum + unitsReserved(variant), 0)
  if (held > 0) {
    notAllowed(
      `This product can't be deleted while ${heldFor(held)}. Dispatch or cancel first, or hide the product.`,
      "stock_held",
    )
  }
  await deleteProductsWorkflow(scope).run({ input: { ids: [id] } })
  await refreshReadModel(scope, [id])
  res.json({ id, object: "product", deleted: true })
}
