import { keyOf } from "./text"

const SWATCHES = new Map(
  Object.entries({
    black: "#1c1c1e",
    midnight: "#1f2530",
    graphite: "#4a4a4d",
    grey: "#8e8e93",
    gray: "#8e8e93",
    titanium: "#a8a49c",
    silver: "#d6d8db",
    white: "#f7f7f5",
    starlight: "#f0eadf",
    cream: "#f2e8d0",
    gold: "#e0c48c",
    yellow: "#f4d44d",
    orange: "#f08a3c",
    red: "#c9302c",
    pink: "#f2b8c6",
    purple: "#8e6bbf",
    violet: "#8e6bbf",
    lavender: "#c9bce6",
    navy: "#22335c",
    blue: "#3b74c9",
    teal: "#3c9a9a",
    mint: "#b5e3cc",
    green: "#4c9a6a",
    brown: "#7a5540",
  }),
)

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
