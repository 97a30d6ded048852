import { parseRupees } from "#contract/money"
import type { ProductForm, VariantForm } from "#contract/product-form"
import type { Draft, DraftVariant } from "./draft"
import { filledSpecs } from "./specs"

export function wholeNumberIn(typed: string): number | null {
  return parseRupees(typed.replace(/\.$/, ""))
}

export function toForm(draft: Draft): ProductForm {
  return {
    title: draft.title,
    description: draft.description || null,
    notes: draft.notes || null,
    specs: filledSpecs(draft.specs),
    fits: draft.fits,
    category: draft.category || null,
    brand: draft.brand || null,
    images: draft.images,
    colors: draft.colors.map(({ name, hex, image }) => ({ name: name.trim(), hex, image })),
    options: draft.options.map(({ name }) => name.trim()),
    variants: draft.variants.map((variant) => variantForm(draft, variant)),
    sold_out: draft.sold_out,
    hidden: draft.hidden,
  }
}

function variantForm(draft: Draft, variant: DraftVariant): VariantForm {
  const { configuration, color, ...offer } = variant
  const values = draft.configurations.find(({ key }) => key === configuration)?.values
  return {
    ...offer,
    options: Object.fromEntries(
      draft.options.map(({ key, name }) => [name.trim(), values?.[key]?.trim() ?? ""]),
    ),
    color: draft.colors.find(({ key }) => key === color)?.name.trim() ?? null,
    price: wholeNumberIn(offer.price) ?? 0,
    earlier_price: wholeNumberIn(offer.earlier_price),
    stock: wholeNumberIn(offer.stock),
    pta_status: offer.pta_status || null,
    condition: offer.condition || null,
    warranty: offer.warranty || null,
  }
}
