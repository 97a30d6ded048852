import { isDeepStrictEqual } from "node:util"
import { generateEntityId, MedusaError } from "@medusajs/framework/utils"
import type { ProductConflict, ProductForm, VariantForm } from "#contract/product-form"
import { invalid } from "../../../errors"
import type { ShopContext, StoredProduct, StoredVariant } from "../records"

/** A variant as the form wants it. The other two are absent for a new one. */
export interface VariantChange {
  id: string
  wanted: VariantForm
  shown?: VariantForm
  stored?: StoredVariant
}

/** A product as the form wants it, as the form would show it now, and as Medusa holds it. */
export interface ProductChange {
  wanted: ProductForm
  shown: ProductForm
  stored: StoredProduct
  variants: VariantChange[]
  shop: ShopContext
}

export function pairVariants({
  wanted,
  shown,
  stored,
}: Omit<ProductChange, "variants">): VariantChange[] {
  const unclaimed = new Map(stored.variants.map((variant) => [variant.id, variant]))
  return wanted.variants.flatMap((variant): VariantChange[] => {
    const { id } = variant
    // Only the blank variant of a product that has none gets this far without a price.
    if (!id) return variant.price > 0 ? [{ id: newId("variant"), wanted: variant }] : []
    const record = unclaimed.get(id)
    if (!record) invalid(`Variant ${id} is not this product's, or is there twice.`)
    unclaimed.delete(id)
    return [{ id, wanted: variant, shown: shown.variants.find((v) => v.id === id), stored: record }]
  })
}

/** Those of the fields that were edited. */
export function edited<Form, Field extends keyof Form>(
  { wanted, shown }: { wanted: Form; shown?: Form },
  ...fields: Field[]
): Field[] {
  return fields.filter((field) => !isDeepStrictEqual(wanted[field], shown?.[field]))
}

/** Ids are made ahead, so that prices and stock can be ready before their variant exists. */
export function newId(prefix: string): string {
  return generateEntityId(undefined, prefix)
}

export function conflict(code: ProductConflict["code"], message: string): never {
  throw new MedusaError(MedusaError.Types.CONFLICT, message, code)
}
