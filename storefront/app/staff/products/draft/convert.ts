import type { ProductForm, VariantForm } from "#contract/product-form"
import { specKey, STANDARD_SPECS, type Spec } from "#contract/specs"
import { wholeNumberIn } from "~/staff/amounts"
import {
  at,
  type Configuration,
  type DraftVariant,
  type ProductDraft,
  type VariantValues,
} from "./draft"

/** Groups the variants into configurations and colours. The same form gives the same keys. */
export function toDraft(form: ProductForm): ProductDraft {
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
    variants.push({
      ...(id && { id, stock_shown }),
      configuration,
      color,
      ...variantValuesOf(variant),
    })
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

function variantValuesOf(variant: VariantForm): VariantValues {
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

export function toForm(draft: ProductDraft): ProductForm {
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

function variantForm(draft: ProductDraft, variant: DraftVariant): VariantForm {
  const { configuration, color, ...typed } = variant
  const values = draft.configurations.find(({ key }) => key === configuration)?.values
  return {
    ...typed,
    options: Object.fromEntries(
      draft.options.map(({ key, name }) => [name.trim(), values?.[key]?.trim() ?? ""]),
    ),
    color: draft.colors.find(({ key }) => key === color)?.name.trim() ?? null,
    price: wholeNumberIn(typed.price) ?? 0,
    earlier_price: wholeNumberIn(typed.earlier_price),
    stock: wholeNumberIn(typed.stock),
    pta_status: typed.pta_status || null,
    condition: typed.condition || null,
    warranty: typed.warranty || null,
  }
}

/** The standard rows, filled or not, and then the owner's own. */
function specRows(specs: Spec[]): Spec[] {
  const standard = STANDARD_SPECS.map(
    (name) => specs.find((spec) => spec.name === name) ?? { name, value: "" },
  )
  return [...standard, ...specs.filter((spec) => !standard.includes(spec))]
}

export function filledSpecs(rows: Spec[]): Spec[] {
  return rows.filter(({ value }) => value.trim())
}

export function specError(rows: Spec[], row: Spec): string | undefined {
  if (!row.value.trim()) return undefined
  if (!row.name.trim()) return "A name is required."
  const first = filledSpecs(rows).find(({ name }) => specKey(name) === specKey(row.name))
  return first === row ? undefined : `“${row.name.trim()}” is there twice.`
}
