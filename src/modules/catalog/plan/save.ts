import { createHash } from "node:crypto"
import type { NewProduct, ProductForm } from "#contract/product-form"

export interface Save {
  id: string
  /** That of the product which the form was opened with. Absent for a new product. */
  revision?: string
  form: ProductForm
}

/** A second tap computes the same id, and finds its product. A copy drops its original's ids. */
export function saveOfNew({ key, ...form }: NewProduct): Save {
  const digest = createHash("sha256").update(key.toLowerCase()).digest("hex")
  const variants = form.variants.map(({ id, stock_shown, ...variant }) => variant)
  return { id: `prod_${digest.slice(0, 26).toUpperCase()}`, form: { ...form, variants } }
}
