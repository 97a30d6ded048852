import { hash } from "node:crypto"
import {
  BLANK_VARIANT,
  type ProductForm,
  type SavedProduct,
  type VariantForm,
} from "#contract/product-form"
import { colorLook, productMetadata, variantMetadata } from "../present/metadata"
import { isPublished, picturesOf } from "../present/product"
import { shownOptions, storedValue } from "./choices"
import { basePrice } from "./price"
import { unitsOnHand, unitsReserved } from "./stock"
import type { StoredProduct, Surroundings } from "./stored"
import { tidy } from "./tidy"

export function formOf(product: StoredProduct, shop: Surroundings): ProductForm {
  const { notes, specs, fits, sold_out, colors } = productMetadata.parse(product.metadata ?? {})
  const { brands, categories } = shop.taxonomy
  const own = new Set(product.categories.map(({ id }) => id))
  const variants = variantsOf(product, shop)
  const looks = new Map(Object.entries(colors))
  const colorNames = new Set(variants.flatMap(({ color }) => color ?? []))
  const form = tidy({
    title: product.title,
    description: product.description,
    notes,
    specs,
    fits,
    category: categories.find(({ id }) => own.has(id))?.handle ?? null,
    brand: brands.find(({ id }) => id === product.collection_id)?.handle ?? null,
    images: picturesOf(product),
    colors: [...colorNames].map((name) => ({ name, ...colorLook.parse(looks.get(name)) })),
    options: shownOptions(product).others.map(({ title }) => title),
    variants: variants.length > 0 ? variants : [BLANK_VARIANT],
    sold_out,
    hidden: !isPublished(product, shop.channelId),
  })
  return { ...form, colors: form.colors.filter(({ name }) => name) }
}

function variantsOf(product: StoredProduct, shop: Surroundings): VariantForm[] {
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

export function savedProductOf(product: StoredProduct, shop: Surroundings): SavedProduct {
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
