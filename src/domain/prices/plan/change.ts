import type { FieldChange, SheetQuestion, SheetRow } from "#contract/price-sheet"
import type { ProductForm, VariantForm } from "#contract/product-form"
import type { NewPurchase } from "#contract/purchases"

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
  moves: FieldChange[]
}

export type ProductDetail = "title" | "brand" | "category" | "hidden" | "sold_out"
export type VariantDetail = "sold_out" | "pta_status" | "condition" | "warranty"

/** A field of the product's form, or of one of its variants. */
export interface DetailMove {
  variant_id?: string
  field: ProductDetail | VariantDetail
  /** As the export heads it. */
  name: string
  from: string | boolean | null
  to: string | boolean | null
}

export interface DetailChange {
  kind: "details"
  product_id: string
  moves: DetailMove[]
}

export interface NewBrand {
  kind: "brand"
  handle: string
  name: string
}

export interface ProductCreation {
  kind: "product"
  product_id: string
  form: ProductForm
  /** Fetched once the product is there. */
  photos?: Photo[]
  /** Of the product as it was made, or as its photos left it. */
  revision?: string
}

export interface Photo {
  url: string
  /** For the photo of one colour, and not of the gallery. */
  color?: string
}

export interface NewVariants {
  kind: "variants"
  product_id: string
  variants: VariantForm[]
}

export interface PurchaseChange {
  kind: "purchase"
  purchase: NewPurchase
}

export type Change =
  | PurchaseChange
  | ValueChange
  | SpecChange
  | DetailChange
  | NewBrand
  | ProductCreation
  | NewVariants

/** `rows` are the indexes of those that ask for it. */
export interface Planned<Kind extends Change = Change> {
  change: Kind
  rows: number[]
}

export interface Plan {
  rows: SheetRow[]
  questions: SheetQuestion[]
  changes: Planned[]
}
