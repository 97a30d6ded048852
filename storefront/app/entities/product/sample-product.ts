import type { Product, Variant } from "#contract/product"

/** For tests: a product whose options and colours follow from its variants, cheapest first. */
export function sampleProduct(given: Partial<Variant>[], rest: Partial<Product> = {}): Product {
  const variants = given.map(sampleVariant)
  const colors = new Set(variants.flatMap(({ color }) => color ?? []))
  const optionNames = new Set(variants.flatMap(({ options }) => Object.keys(options)))
  return {
    id: "prod_1",
    handle: "galaxy-a15",
    title: "Galaxy A15",
    description: null,
    notes: null,
    specs: [],
    category: null,
    brand: null,
    images: [],
    colors: Array.from(colors, (name) => ({ name, hex: "#000000", image: `/static/${name}.webp` })),
    options: Array.from(optionNames, (name) => ({
      name,
      kind: "other",
      values: [...new Set(variants.flatMap(({ options }) => options[name] ?? []))],
    })),
    variants,
    price: variants[0]?.price ?? 0,
    sold_out: variants.every(({ available }) => !available),
    created_at: "2026-01-01T00:00:00Z",
    ...rest,
  }
}

function sampleVariant(given: Partial<Variant>, index: number): Variant {
  return {
    id: `variant_${index}`,
    options: {},
    ram: null,
    storage: null,
    color: null,
    configuration: null,
    pta_status: null,
    condition: null,
    warranty: null,
    price: 45_000,
    earlier_price: null,
    available: true,
    stock_left: null,
    ...given,
  }
}
