import { v4 as uuid } from "uuid"
import { folded } from "#contract/product-rules"
import { addVariant, at, removeVariants, type ProductDraft } from "./draft"

const DEFAULT_HEX = "#000000"

/** The commonest come first. */
export const KNOWN_COLORS = new Map([
  ["Black", DEFAULT_HEX],
  ["White", "#ffffff"],
  ["Blue", "#3b6fd4"],
  ["Green", "#4c9a6a"],
  ["Gold", "#d9bd84"],
  ["Silver", "#c9ccd1"],
  ["Purple", "#8a6bc4"],
  ["Gray", "#7d8087"],
  ["Grey", "#7d8087"],
  ["Pink", "#f0b3c4"],
  ["Red", "#cf2f35"],
  ["Orange", "#ee8339"],
  ["Yellow", "#f2d64e"],
  ["Brown", "#7b5236"],
  ["Navy", "#22315c"],
  ["Violet", "#8a6bc4"],
  ["Mint", "#b4e2cd"],
  ["Titanium", "#a6a39c"],
])

/** `Titanium Blue` is blue. */
function guessHex(name: string): string {
  const words = name.toLowerCase().split(/\s+/)
  const known = Array.from(KNOWN_COLORS).find(([word]) => words.includes(word.toLowerCase()))
  return known?.[1] ?? DEFAULT_HEX
}

export function hasColor({ colors }: ProductDraft, name: string): boolean {
  return colors.some((color) => folded(color.name) === folded(name))
}

/** Sells every configuration in it. Variants without a colour take it, and keep their ids. */
export function addColor(draft: ProductDraft, name: string): ProductDraft {
  if (!folded(name) || hasColor(draft, name)) return draft
  const color = uuid()
  const painted: ProductDraft = {
    ...draft,
    colors: [...draft.colors, { key: color, name: name.trim(), hex: guessHex(name), image: null }],
    variants: draft.variants.map((variant) => ({ ...variant, color: variant.color ?? color })),
  }
  return draft.configurations
    .map(({ key }) => ({ configuration: key, color }))
    .filter((place) => !painted.variants.some(at(place)))
    .reduce(addVariant, painted)
}

/** Its variants go with it, unless it is the only one that is sold: then they stay, colourless. */
export function removeColor(draft: ProductDraft, key: string): ProductDraft {
  const next = removeVariants(draft, ({ color }) => color === key)
  return {
    ...next,
    colors: next.colors.filter((color) => color.key !== key),
    variants: next.variants.map((each) => (each.color === key ? { ...each, color: null } : each)),
  }
}
