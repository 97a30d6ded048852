import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { deleteProductsWorkflow } from "@medusajs/medusa/core-flows"
import { CATALOG } from "../../../../modules/catalog"
import { heldFor, unitsReserved } from "../../../../modules/catalog/form/stock"
import { catalogSource } from "../../../../queries/catalog-source"
import { findStoredProduct } from "../../../../queries/product-form"

/** Replaces only this one of Medusa's handlers, which gives ids for a reason, and shows late. */
export async function DELETE({ scope, params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = String(params.id)
  const variants = (await findStoredProduct(scope, id))?.variants ?? []
  const held = variants.reduce((sum, variant) => sum + unitsReserved(variant), 0)
  if (held > 0) {
    throw new MedusaError(
      MedusaError.Types.NOT_ALLOWED,
      `This product can't be deleted while ${heldFor(held)}. Dispatch or cancel first, or hide the product.`,
      "stock_held",
    )
  }
  await deleteProductsWorkflow(scope).run({ input: { ids: [id] } })
  await scope.resolve(CATALOG).refresh(catalogSource(scope), [id])
  res.json({ id, object: "product", deleted: true })
}
