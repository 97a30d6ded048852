import type { Taxonomy } from "./taxonomy"

type Metadata = Record<string, unknown> | null

/** A variant as Medusa holds it, with its price and stock in the shop's region and channel. */
export interface VariantRecord {
  id: string
  updated_at?: Date | string
  variant_rank: number | null
  metadata: Metadata
  manage_inventory: boolean
  allow_backorder: boolean
  options: { option_id: string; value: string }[]
  calculated_price?: { calculated_amount: number | null; original_amount: number | null } | null
  /** Units on hand less those reserved. */
  availability?: number | null
}

export interface ProductRecord {
  id: string
  handle: string
  title: string
  description: string | null
  status: string
  thumbnail: string | null
  metadata: Metadata
  created_at: Date | string
  updated_at?: Date | string
  collection_id: string | null
  categories: { id: string }[]
  sales_channels: ({ id: string } | null)[]
  images: { url: string; rank: number }[]
  options: { id: string; title: string }[]
  variants: VariantRecord[]
}

export interface StoredPrice {
  id: string
  amount: number
  currency_code: string
  price_list_id: string | null
  min_quantity: number | null
  price_rules: { attribute: string; value: string }[]
}

export interface StoredLevel {
  id: string
  location_id: string
  stocked_quantity: number
  reserved_quantity: number
}

export interface StoredVariant extends Omit<VariantRecord, "calculated_price" | "availability"> {
  title: string
  sku?: string | null
  price_set?: { id: string; prices: StoredPrice[] } | null
  inventory_items: {
    inventory_item_id: string
    required_quantity: number
    inventory?: { title: string | null; sku: string | null; location_levels: StoredLevel[] } | null
  }[]
}

export interface StoredOption {
  id: string
  title: string
  /** Of an option that products share, only the values that this one offers. */
  values: { id: string; value: string }[]
}

/** A product as Medusa holds it, with all that a save has to know to leave the rest alone. */
export interface StoredProduct extends Omit<ProductRecord, "created_at"> {
  images: { id: string; url: string; rank: number }[]
  options: StoredOption[]
  variants: StoredVariant[]
}

/** What a form's words stand for in this shop. */
/** What a variant's price and stock depend on. */
export interface ShopPlace {
  regionId: string | undefined
  locationId: string
}

export interface ShopContext extends ShopPlace {
  channelId: string
  /** In the shop's order. */
  taxonomy: Taxonomy
}
