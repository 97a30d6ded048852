type Metadata = Record<string, unknown> | null

/** A variant as Medusa holds it, with its price and stock in the shop's region and channel. */
export interface VariantRecord {
  id: string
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
  collection_id: string | null
  categories: { id: string }[]
  sales_channels: ({ id: string } | null)[]
  images: { url: string; rank: number }[]
  options: { id: string; title: string }[]
  variants: VariantRecord[]
}
