import type { SheetRow, SpecMove } from "#contract/price-sheet"
import type { ProductForm, VariantForm } from "#contract/product-form"

/** It holds only while the shop still has `from`. */
export interface ValueChange {
  kind: "price" | "stock"
  product_id: string
  variant_id: string
  from: number | null
  to: number
}

export interface SpecChange {
  kind: "specs"
  product_id: string
  moves: SpecMove[]
}

export interface NewBrand {
  kind: "brand"
  handle: string
  name: string
}

export interface NewProduct {
  kind: "product"
  product_id: string
  form: ProductForm
  /** Of the product as it was made. */
  revision?: string
}

export interface NewVariants {
  kind: "variants"
  product_id: string
  variants: VariantForm[]
}

export type Change = ValueChange | SpecChange | NewBrand | NewProduct | NewVariants

/** `rows` are the indexes of those that ask for it. */
export interface Planned<Kind extends Change = Change> {
  change: Kind
  rows: number[]
}

export interface Plan {
  rows: SheetRow[]
  changes: Planned[]
}
