import { LOW_STOCK } from "#contract/limits"
import type { Color, Product, Variant } from "#contract/product"
import { colorMetadata, pictureAddress, productMetadata, variantMetadata } from "./metadata"
import { presentChoice, presentOptions, type KnownOption } from "./options"
import type { ProductRecord, VariantRecord } from "./records"

/** Brands and categories are named when a product is read, so that renaming one rewrites no row. */
export type ProductDocument = Omit<Product, "brand" | "category">

export function isPublished(
  { status, sales_channels }: Pick<ProductRecord, "status" | "sales_channels">,
  channelId: string,
): boolean {
  return status === "published" && sales_channels.some((channel) => channel?.id === channelId)
}

/** The product as shoppers see it, or `null` if they may not. */
export function presentProduct(record: ProductRecord, channelId: string): ProductDocument | null {
  return isPublished(record, channelId) ? documentOf(record) : null
}

/** What shoppers would see if it were published, or `null` if no variant has a price. */
export function documentOf(record: ProductRecord): ProductDocument | null {
  const priced = record.variants
    .filter((variant) => priceOf(variant) > 0)
    .sort(
      (a, b) =>
        priceOf(a) - priceOf(b) ||
        (a.variant_rank ?? 0) - (b.variant_rank ?? 0) ||
        a.id.localeCompare(b.id),
    )
  const [cheapest] = priced
  if (!cheapest) return null

  const metadata = productMetadata.parse(record.metadata ?? {})
  const options = presentOptions(record, priced)
  const variants = priced.map((variant) => presentVariant(variant, options, metadata.sold_out))
  const looks = new Map(Object.entries(metadata.colors))
  const colorNames = options.find(({ kind }) => kind === "color")?.values ?? []
  return {
    id: record.id,
    handle: record.handle,
    title: record.title,
    description: record.description?.trim() || null,
    notes: metadata.notes,
    specs: metadata.specs,
    images: picturesOf(record),
    colors: colorNames.map((name): Color => ({ name, ...colorMetadata.parse(looks.get(name)) })),
    options: options.map(({ name, kind, values }) => ({ name, kind, values })),
    variants,
    price: priceOf(cheapest),
    sold_out: variants.every(({ available }) => !available),
    created_at: new Date(record.created_at).toISOString(),
  }
}

export function picturesOf({
  thumbnail,
  images,
}: Pick<ProductRecord, "thumbnail" | "images">): string[] {
  const gallery = images.toSorted((a, b) => a.rank - b.rank).map(({ url }) => url)
  return [...new Set([thumbnail, ...gallery])].flatMap((url) => pictureAddress.parse(url) ?? [])
}

export function pictureOf({ colors, images }: ProductDocument, { color }: Variant): string | null {
  return colors.find(({ name }) => name === color)?.image ?? images[0] ?? null
}

/** 0 for a variant without a price in rupees, which is not for sale. */
function priceOf(variant: VariantRecord): number {
  return Math.round(variant.calculated_price?.calculated_amount ?? 0)
}

/** How many can be ordered, or `null` where stock sets no limit. */
export function stockOf(variant: VariantRecord): number | null {
  if (!variant.manage_inventory || variant.allow_backorder) return null
  return Math.max(variant.availability ?? 0, 0)
}

function presentVariant(
  variant: VariantRecord,
  options: KnownOption[],
  productSoldOut: boolean,
): Variant {
  const { sold_out, earlier_price, ...facts } = variantMetadata.parse(variant.metadata ?? {})
  const price = priceOf(variant)
  const stock = stockOf(variant)
  const available = !productSoldOut && !sold_out && stock !== 0
  const beforeSale = variant.calculated_price?.original_amount ?? 0
  const earlier = Math.round(Math.max(beforeSale, earlier_price))
  return {
    id: variant.id,
    ...presentChoice(variant, options),
    ...facts,
    price,
    earlier_price: earlier > price ? earlier : null,
    available,
    stock_left: available && stock !== null && stock <= LOW_STOCK ? stock : null,
  }
}
