import type { Product, Variant } from "#contract/product"

/** The variant with this id, or else the cheapest that can be bought. */
export function findVariant({ handle, variants }: Product, id?: string | null): Variant {
  const variant =
    variants.find((each) => each.id === id) ??
    variants.find((each) => each.available) ??
    variants[0]
  if (!variant) throw new Error(`The product ${handle} has no variant.`)
  return variant
}

/** The id that an address needs to show this variant: none if it shows anyway. */
export function variantParameter(product: Product, variant: Variant): string | undefined {
  return variant.id === findVariant(product).id ? undefined : variant.id
}

/** The picture of the variant's colour, then those of the product that show no other colour. */
export function picturesOf({ images, colors }: Product, variant: Variant): string[] {
  const own = colors.find(({ name }) => name === variant.color)?.image
  if (!own) return images
  return [own, ...images.filter((image) => colors.every((color) => color.image !== image))]
}
