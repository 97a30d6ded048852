import { readSavedProduct } from "../../../../../queries/products/form"
import { restoreProduct } from "../../../../../workflows/products/bin"
import { withConflicts } from "../../../../errors"

export const POST = withConflicts(async ({ scope, params }, res) => {
  await restoreProduct(scope, String(params.id))
  res.json({ product: await readSavedProduct(scope, String(params.id)) })
})
