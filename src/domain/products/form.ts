import { hash } from "node:crypto"
import { CURRENCY_CODE } from "#contract/money"
import {
  BLANK_VARIANT,
  type ProductForm,
  type SavedProduct,
  type VariantForm,
} from "#contract/product-form"
import { colorMetadata, productMetadata, variantMetadata } from "./metadata"
import { normalizeForm, shownOptions, storedValue } from "./normalize"
import { isPublished, picturesOf } from "./public-product"
import type {
  ShopContext,
  ShopPlace,
  StoredLevel,
  StoredPrice,
  StoredProduct,
  StoredVariant,
} from "./records"

export function formOf(product: StoredProduct, shop: ShopContext): ProductForm {
  const { notes, specs, fits, sold_out, colors } = productMetadata.parse(product.metadata ?? {})
  const { brands, categories } = shop.taxonomy
  const own = new Set(product.categories.map(({ id }) => id))
  const variants = variantsOf(product, shop)
  const looks = new Map(Object.entries(colors))
  const colorNames = new Set(variants.flatMap(({ color }) => color ?? []))
  const form = normalizeForm({
    title: product.title,
    description: product.description,
    notes,
    specs,
    fits,
    category: categories.find(({ id }) => own.has(id))?.handle ?? null,
    brand: brands.find(({ id }) => id === product.collection_id)?.handle ?? null,
    images: picturesOf(product),
    colors: [...colorNames].map((name) => ({ name, ...colorMetadata.parse(looks.get(name)) })),
    options: shownOptions(product).others.map(({ title }) => title),
    variants: variants.length > 0 ? variants : [BLANK_VARIANT],
    sold_out,
    hidden: !isPublished(product, shop.channelId),
  })
  return { ...form, colors: form.colors.filter(({ name }) => name) }
}

function variantsOf(product: StoredProduct, shop: ShopContext): VariantForm[] {
  const { color, others } = shownOptions(product)
  return product.variants
    .toSorted((a, b) => (a.variant_rank ?? 0) - (b.variant_rank ?? 0) || a.id.localeCompare(b.id))
    .map((variant) => {
      const { earlier_price, ...facts } = variantMetadata.parse(variant.metadata ?? {})
      return {
        id: variant.id,
        options: Object.fromEntries(others.map((each) => [each.title, storedValue(variant, each)])),
        color: color ? storedValue(variant, color) : null,
        price: basePrice(variant, shop),
        earlier_price: Math.round(earlier_price) || null,
        stock: unitsOnHand(variant, shop),
        ...facts,
      }
    })
}

/** A digest, because Medusa leaves `updated_at` as it was when a price or a category changes. */
export function revisionOf(form: ProductForm): string {
  const variants = form.variants.map((variant) => ({ ...variant, stock: null }))
  return hash("sha1", JSON.stringify({ ...form, variants }), "base64url")
}

export function savedProductOf(product: StoredProduct, shop: ShopContext): SavedProduct {
  const form = formOf(product, shop)
  const reserved = new Map(product.variants.map((variant) => [variant.id, unitsReserved(variant)]))
  return {
    ...form,
    id: product.id,
    handle: product.handle,
    revision: revisionOf(form),
    variants: form.variants.map(({ id = "", ...variant }) => ({
      ...variant,
      id,
      stock_shown: variant.stock,
      reserved: reserved.get(id) ?? 0,
    })),
  }
}

function ownPrices({ price_set }: StoredVariant): StoredPrice[] {
  return (price_set?.prices ?? []).filter(({ price_list_id }) => !price_list_id)
}

/** The prices of one unit in rupees. A region's comes first, because that is what shoppers pay. */
export function rupeePrices(variant: StoredVariant, { regionId }: ShopPlace): StoredPrice[] {
  return ownPrices(variant)
    .filter(
      ({ currency_code, min_quantity, price_rules }) =>
        currency_code === CURRENCY_CODE &&
        (min_quantity ?? 0) <= 1 &&
        price_rules.every(
          ({ attribute, value }) => attribute === "region_id" && value === regionId,
        ),
    )
    .sort((a, b) => b.price_rules.length - a.price_rules.length || a.id.localeCompare(b.id))
}

/** Before any price list, in whole rupees. 0 for a variant that has none. */
export function basePrice(variant: StoredVariant, shop: ShopPlace): number {
  return Math.round(rupeePrices(variant, shop)[0]?.amount ?? 0)
}

type StockLink = StoredVariant["inventory_items"][number]

export function levelOf(link: StockLink, { locationId }: ShopPlace): StoredLevel | undefined {
  return link.inventory?.location_levels.find(({ location_id }) => location_id === locationId)
}

/** Units at the shop's location, or `null` where stock sets no limit. A kit is its scarcest part. */
export function unitsOnHand(variant: StoredVariant, shop: ShopPlace): number | null {
  if (!variant.manage_inventory || variant.allow_backorder) return null
  const units = variant.inventory_items.map((link) =>
    Math.floor((levelOf(link, shop)?.stocked_quantity ?? 0) / link.required_quantity),
  )
  return units.length > 0 ? Math.min(...units) : 0
}

/** Units that confirmed orders hold, wherever they are kept. */
export function unitsReserved({ inventory_items }: StoredVariant): number {
  const units = inventory_items.map(({ inventory, required_quantity }) => {
    const levels = inventory?.location_levels ?? []
    return levels.reduce((sum, level) => sum + level.reserved_quantity, 0) / required_quantity
  })
  return Math.ceil(Math.max(0, ...units))
}

export function describeReserved(units: number): string {
  return units === 1
    ? "1 unit is held for a confirmed order"
    : `${units} units are held for confirmed orders`
}
