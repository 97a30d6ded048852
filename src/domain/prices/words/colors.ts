import { keyOf } from "./text"

/** The plain ones have an Urdu name. A maker's own, such as "Midnight", stays as it is on the box. */
const COLORS: [name: string, hex: string][] = [
  [/* i18n */ "Black", "#1c1c1e"],
  ["Midnight", "#1f2530"],
  ["Graphite", "#4a4a4d"],
  [/* i18n */ "Grey", "#8e8e93"],
  [/* i18n */ "Gray", "#8e8e93"],
  ["Titanium", "#a8a49c"],
  [/* i18n */ "Silver", "#d6d8db"],
  [/* i18n */ "White", "#f7f7f5"],
  ["Starlight", "#f0eadf"],
  [/* i18n */ "Cream", "#f2e8d0"],
  [/* i18n */ "Gold", "#e0c48c"],
  [/* i18n */ "Yellow", "#f4d44d"],
  [/* i18n */ "Orange", "#f08a3c"],
  [/* i18n */ "Red", "#c9302c"],
  [/* i18n */ "Pink", "#f2b8c6"],
  [/* i18n */ "Purple", "#8e6bbf"],
  [/* i18n */ "Violet", "#8e6bbf"],
  [/* i18n */ "Lavender", "#c9bce6"],
  [/* i18n */ "Navy", "#22335c"],
  [/* i18n */ "Blue", "#3b74c9"],
  [/* i18n */ "Teal", "#3c9a9a"],
  [/* i18n */ "Mint", "#b5e3cc"],
  [/* i18n */ "Green", "#4c9a6a"],
  [/* i18n */ "Brown", "#7a5540"],
]

const SWATCHES = new Map(COLORS.map(([name, hex]) => [name.toLowerCase(), hex]))

const UNKNOWN = "#8e8e93"

function lastSwatch(name: string): string | undefined {
  const words = name.toLowerCase().split(/\P{L}+/u)
  return words.flatMap((word) => SWATCHES.get(word) ?? []).at(-1)
}

export function isColor(words: string): boolean {
  return !/\d/.test(words) && lastSwatch(words) !== undefined
}

/** The shop's colours that the words mean: "Black" is its "Midnight Black", if it has no other. */
export function colorsCalled(words: string, colors: string[]): string[] {
  const named = (name: string): string[] => {
    const same = colors.filter((color) => keyOf(color) === keyOf(name))
    const like = colors.filter((color) => color.split(" ").map(keyOf).includes(keyOf(name)))
    return same.length > 0 || like.length > 1 ? same : like
  }
  const whole = named(words)
  const several = words.split(/[,/&]| and /i).map(named)
  return whole.length > 0 || several.some((each) => each.length === 0) ? whole : several.flat()
}

/** A sheet has only the colour's name. Staff can set the exact shade in the product form. */
export function swatchFor(name: string): string {
  return lastSwatch(name) ?? UNKNOWN
}
