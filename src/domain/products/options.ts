import type { ProductOption, VariantChoice } from "#contract/product"
import type { ProductRecord, VariantRecord } from "./records"

type Kind = ProductOption["kind"]

const KINDS_BY_NAME = new Map<string, Kind>([
  ["ram", "ram"],
  ["storage", "storage"],
  ["rom", "storage"],
  ["color", "color"],
  ["colour", "color"],
])

const KIND_ORDER: Kind[] = ["ram", "storage", "other", "color"]

/** Medusa wants every variant to have a value of every option. This one says that it has none. */
export const NO_VALUE = "-"

export function kindOf(name: string): Kind {
  return KINDS_BY_NAME.get(name.trim().toLowerCase()) ?? "other"
}

export function isCapacity(kind: Kind): boolean {
  return kind === "ram" || kind === "storage"
}

export function byKindAndName(a: string, b: string): number {
  return KIND_ORDER.indexOf(kindOf(a)) - KIND_ORDER.indexOf(kindOf(b)) || a.localeCompare(b)
}

/** `8`, `8 gb` and `8GB` are one value to a filter. */
export function normalizeCapacity(typed: string): string {
  const match = /^(\d+(?:\.\d+)?)\s*([mgt]b)?$/i.exec(typed.trim())
  return match ? `${match[1]}${(match[2] ?? "GB").toUpperCase()}` : typed.trim()
}

export interface KnownOption extends ProductOption {
  id: string
}

/** The options that the given variants use, with their values in the variants' order. */
export function presentOptions(product: ProductRecord, variants: VariantRecord[]): KnownOption[] {
  return product.options
    .map(({ id, title }): KnownOption => {
      const kind = kindOf(title)
      const values = variants.flatMap((variant) => valueOf(variant, { id, kind }) ?? [])
      return { id, name: title, kind, values: [...new Set(values)] }
    })
    .filter((option) => option.values.length > 0 && !isPlaceholder(option))
    .sort((a, b) => byKindAndName(a.name, b.name))
}

export function presentChoice(variant: VariantRecord, options: KnownOption[]): VariantChoice {
  const chosen = options.flatMap((option) => {
    const value = valueOf(variant, option)
    return value ? [{ name: option.name, kind: option.kind, value }] : []
  })
  const valuesOf = (...kinds: Kind[]): string[] =>
    chosen.filter(({ kind }) => kinds.includes(kind)).map(({ value }) => value)
  const parts = [valuesOf("ram", "storage").join(" / "), ...valuesOf("other")]
  return {
    options: Object.fromEntries(chosen.map(({ name, value }) => [name, value])),
    ram: valuesOf("ram")[0] ?? null,
    storage: valuesOf("storage")[0] ?? null,
    color: valuesOf("color")[0] ?? null,
    configuration: parts.filter(Boolean).join(" · ") || null,
  }
}

function valueOf(variant: VariantRecord, option: { id: string; kind: Kind }): string | undefined {
  const value = variant.options.find(({ option_id }) => option_id === option.id)?.value
  if (!value || value === NO_VALUE) return undefined
  return isCapacity(option.kind) ? normalizeCapacity(value) : value
}

// Medusa wants an option even where there is nothing to choose, and its dashboard makes one up.
function isPlaceholder({ name, values }: ProductOption): boolean {
  return values.length === 1 && [name, ...values].some((text) => /^default\b/i.test(text))
}
