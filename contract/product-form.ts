import type { Color, VariantFacts } from "./product"
import type { Sale } from "./shoppers-view"
import type { Spec } from "./specs"
import type { TaxonomyEntry } from "./taxonomy"

export const MAX_PRODUCT_VARIANTS = 250
export const MAX_PRODUCT_OPTIONS = 6
export const MAX_PRODUCT_PICTURES = 20
export const MAX_FITTED_PHONES = 100
export const MAX_STOCK = 100_000

/** The longest that each text may be, in characters. */
export const PRODUCT_FIELD_LENGTHS = {
  title: 200,
  description: 10_000,
  notes: 5000,
  option: 60,
  warranty: 100,
}

export const PRODUCT_MESSAGES = {
  nameRequired: "Product name is required",
  priceNotPositive: "Price must be greater than 0",
  priceNotANumber: "Price must be a number.",
  fieldsRequired: "Please fill in all required fields.",
  tooMany: (what: string, most: number): string => `A product can have at most ${most} ${what}.`,
} as const

export interface VariantForm extends VariantFacts {
  /** Absent for a new variant. */
  id?: string
  /** Given to a new variant. Only the dashboard changes it, and another one is refused here. */
  sku?: string
  /** A value for each of the product's `options`, by its name. An empty one means none. */
  options: Record<string, string>
  /** The name of one of the product's `colors`, or `null` if it has none. */
  color: string | null
  /** Before any price list. */
  price: number
  earlier_price: number | null
  /** Units on hand, or `null` where stock is not counted. */
  stock: number | null
  /** The `stock` that the form was opened with. Stock is written only if the two differ. */
  stock_shown?: number | null
  sold_out: boolean
}

/** Stands in where a product has no variant yet, so that the form has a price to fill in. */
export const BLANK_VARIANT: VariantForm = {
  options: {},
  color: null,
  price: 0,
  earlier_price: null,
  stock: null,
  sold_out: false,
  pta_status: null,
  condition: null,
  warranty: null,
}

/** What the product form edits. A save leaves everything else that Medusa's product has. */
export interface ProductForm {
  title: string
  description: string | null
  notes: string | null
  /** A row without a value is dropped. */
  specs: Spec[]
  /** The ids of the phones that an accessory fits. One that the shop doesn't show is passed over. */
  fits: string[]
  /** Handles. */
  category: string | null
  brand: string | null
  images: string[]
  colors: Color[]
  /** The names of all options but the colour, such as `RAM`, `Storage` and `Fits`. */
  options: string[]
  /** Never empty. A product without choices has one. */
  variants: VariantForm[]
  sold_out: boolean
  hidden: boolean
}

/** The body of `POST /admin/catalog`. The same `key`, a UUID, makes one product. */
export interface NewProduct extends ProductForm {
  key: string
}

/** By this a form whose answer was lost finds the product that its key made. */
export function productIdOf(key: string): string {
  return `prod_${key.replaceAll("-", "").toUpperCase()}`
}

/** The body of `POST /admin/catalog/:id`. */
export interface ProductEdit extends ProductForm {
  revision: string
}

export interface SavedVariant extends VariantForm {
  id: string
  /** How many of the units on hand are held for confirmed orders. */
  reserved: number
  /** Absent where no price list has it just now. */
  sale?: Sale
}

/** What each of those routes, and `GET /admin/catalog/:id`, answers as `product`. */
export interface SavedProduct extends ProductEdit {
  id: string
  handle: string
  /** Changes with anything in the form but stock, whoever changes it and where. */
  revision: string
  variants: SavedVariant[]
}

/** The body of a 409. Nothing was written, and `product` is as it stands now. */
export interface ProductConflict {
  type: "conflict"
  code: "product_changed" | "stock_changed"
  message: string
  product: SavedProduct
}

/** How long a deleted product can be restored. Unused pictures are kept longer. */
export const BIN_DAYS = 30

export interface DeletedProduct {
  id: string
  title: string
  image: string | null
  deleted_at: string
}

export const PRODUCT_CONCERNS = ["hidden", "low_stock", "no_photo"] as const

export type ProductConcern = (typeof PRODUCT_CONCERNS)[number]

/** The query of `GET /admin/catalog`. */
export interface StaffCatalogQuery {
  q?: string
  id?: string[]
  /** A handle. */
  category?: string
  concern?: ProductConcern
  limit?: number
  offset?: number
}

export interface StaffProduct {
  id: string
  handle: string
  title: string
  brand: TaxonomyEntry | null
  category: TaxonomyEntry | null
  image: string | null
  /** The lowest, or `null` if no variant has one. */
  price: number | null
  /** Units that can be sold, over the variants whose stock is counted. `null` if none is. */
  stock: number | null
  sold_out: boolean
  concerns: ProductConcern[]
}

/** Newest first, hidden products included. */
export interface StaffCatalogPage {
  products: StaffProduct[]
  count: number
  /** How many of the products that match `q` have each concern, and how many match at all. */
  counts: Record<ProductConcern | "all", number>
}
