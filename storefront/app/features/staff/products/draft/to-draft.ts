import type { ProductForm, VariantForm } from "#contract/product-form"
import { at, type Configuration, type Draft, type DraftVariant, type Offer } from "./draft"
import { specRows } from "./specs"

/** Groups the variants into configurations and colours. The same form gives the same keys. */
export function toDraft(form: ProductForm): Draft {
  const options = form.options.map((name, index) => ({ key: `option-${index}`, name }))
  const colors = form.colors.map((color, index) => ({ ...color, key: `color-${index}` }))
  const configurations: Configuration[] = []
  const variants: DraftVariant[] = []

  for (const variant of form.variants) {
    const values = Object.fromEntries(
      options.map(({ key, name }) => [key, variant.options[name] ?? ""]),
    )
    const color = colors.find(({ name }) => name === variant.color)?.key ?? null
    const known = configurations.find(
      (each) =>
        options.every(({ key }) => each.values[key] === values[key]) &&
        // The dashboard can make twins. Each needs a row of its own to be told apart in.
        !variants.some(at({ configuration: each.key, color })),
    )
    const configuration = known?.key ?? `configuration-${configurations.length}`
    if (!known) configurations.push({ key: configuration, values })
    const { id, stock, stock_shown = stock } = variant
    variants.push({ ...(id && { id, stock_shown }), configuration, color, ...offerOf(variant) })
  }

  return {
    title: form.title,
    description: form.description ?? "",
    notes: form.notes ?? "",
    specs: specRows(form.specs),
    fits: form.fits,
    category: form.category ?? "",
    brand: form.brand ?? "",
    images: form.images,
    sold_out: form.sold_out,
    hidden: form.hidden,
    options,
    configurations,
    colors,
    variants,
    pending: { color: "", option: "", values: "" },
  }
}

function offerOf(variant: VariantForm): Offer {
  return {
    price: String(variant.price || ""),
    earlier_price: String(variant.earlier_price ?? ""),
    stock: String(variant.stock ?? ""),
    pta_status: variant.pta_status ?? "",
    condition: variant.condition ?? "",
    warranty: variant.warranty ?? "",
    sold_out: variant.sold_out,
  }
}
