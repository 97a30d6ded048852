import { productIdOf, type NewProduct, type ProductForm } from "#contract/product-form"

export interface Save {
  id: string
  /** That of the product which the form was opened with. Absent for a new product. */
  revision?: string
  form: ProductForm
}

/** A second tap computes the same id, and finds its product. A copy drops its original's ids. */
export function saveOfNew({ key, ...form }: NewProduct): Save {
  const variants = form.variants.map(({ id, stock_shown, ...variant }) => variant)
  return { id: productIdOf(key), form: { ...form, variants } }
}
