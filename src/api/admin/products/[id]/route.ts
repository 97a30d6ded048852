import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"

import { describeReserved, unitsReserved } from "../../../../domain/products/form"
import { notAllowed } from "../../../../errors"
import { findStoredProduct } from "../../../../queries/products/form"
import { refreshReadModel } from "../../../../workflows/catalog/read-model"
import { deleteProduct } from "../../../../workflows/products/bin"

/** Replaces only this one of Medusa's handlers, which gives ids for a reason, and shows late. */
export async function DELETE({ scope, params }: MedusaRequest, res: MedusaResponse): Promise<void> {
  const id = String(params.id)
  const variants = (await findStoredProduct(scope, id))?.variants ?? []
  const held = variants.reduce((sum, variant) => sum + unitsReserved(variant), 0)
  if (held > 0) {
    notAllowed(
      `This product can't be deleted while ${describeReserved(held)}. Dispatch or cancel first, or hide the product.`,
      "stock_held",
    )
  }
  await deleteProduct(scope, id)
  await refreshReadModel(scope, [id])
  res.json({ id, object: "product", deleted: true })
}
