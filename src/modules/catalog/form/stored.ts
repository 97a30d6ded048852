import type { ProductRecord, VariantRecord } from "../present/records"
import type { Taxonomy } from "../taxonomy"

export interface StoredPrice {
  id: string
  amount: number
  currency_code: string
  price_list_id: string | null
  min_quantity: number | null
  price_rules: { attribute: string; value: string }[]
}

export interface StoredLevel {
  location_id: string
  stocked_quantity: number
  reserved_quantity: number
}

export interface StoredVariant extends Omit<VariantRecord, "calculated_price" | "availability"> {
  title: string
  price_set?: { id: string; prices: StoredPrice[] } | null
  inventory_items: {
    inventory_item_id: string
    required_quantity: number
    inventory?: { location_levels: StoredLevel[] } | null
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
export interface Surroundings {
  channelId: string
  regionId: string | undefined
  locationId: string
  /** In the shop's order. */
  taxonomy: Taxonomy
}
