import type { VariantFacts } from "#contract/product"
import type { ProductForm } from "#contract/product-form"
import type { Sale } from "#contract/shoppers-view"
import type { Spec } from "#contract/specs"
import type { TaxonomyEntry } from "#contract/taxonomy"

export interface LookupProduct {
  id: string
  handle: string
  title: string
  /** A handle. */
  brand: string | null
  /** Handles: first the one that its form shows, then its others and those that they sit in. */
  categories: string[]
  hidden: boolean
  sold_out: boolean
  created_at: Date
}

/** A variant, with what a sheet can say about it. */
export interface LookupVariant extends VariantFacts {
  id: string
  product_id: string
  sku: string | null
  /** By name, as the product form has them: all but the colour. */
  options: Record<string, string>
  ram: string | null
  storage: string | null
  /** The `options` that are neither of those two. */
  others: Record<string, string>
  color: string | null
  sold_out: boolean
  price: number | null
  sale: Sale | null
  stock: number | null
  reserved: number
}

export interface VariantFilter {
  productIds?: string[]
  ids?: string[]
  /** In lower case. */
  skus?: string[]
}

/** How a sheet reads the shop, which a module can't do by itself. */
export interface PriceLookup {
  read_at: Date
  brands: TaxonomyEntry[]
  categories: TaxonomyEntry[]
  products: LookupProduct[]
  /** The names of all colours. */
  colors: string[]
  /** The variants that any of the lists names, in their products' order. */
  items(filter: VariantFilter): Promise<LookupVariant[]>
  specs(productIds: string[]): Promise<Map<string, Spec[]>>
  /** Why the product form would refuse this product. */
  problemWith(form: ProductForm): string | undefined
}

export function configurationOf(item: Pick<LookupVariant, "ram" | "storage" | "others">): string {
  const capacities = [item.ram, item.storage].filter(Boolean).join(" / ")
  return [capacities, ...Object.values(item.others)].filter(Boolean).join(" · ")
}
