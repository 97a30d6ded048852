import { channels } from "../drawing/paint"

export type Palette = readonly [night: string, deep: string, bright: string, pale: string]

export const PALETTES = {
  ember: ["#2b0a2e", "#c22a4e", "#ff8248", "#ffe0a3"],
  amber: ["#3a1420", "#d9621e", "#ffb637", "#fff3c4"],
  forest: ["#04262c", "#0a7d68", "#4fd69c", "#e6ffcf"],
  lagoon: ["#04203d", "#087c9e", "#35d6d0", "#dcfff4"],
  ocean: ["#0a1248", "#1f4fe0", "#4db6ff", "#dcf5ff"],
  violet: ["#170b45", "#5b30d6", "#c079ff", "#ffdcf3"],
  rose: ["#33093f", "#c02580", "#ff7fa8", "#ffe6dc"],
} satisfies Record<string, Palette>

const LEAST_CHROMA = 14

function hueOf(hex: string): number | null {
  const [red, green, blue] = channels(hex)
  if (Math.max(red, green, blue) - Math.min(red, green, blue) < LEAST_CHROMA) return null
  return Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue)
}

/** The palette nearest in hue to a phone's colour, or none for black, white and grey. */
export function paletteNear(hex: string): Palette | undefined {
  const hue = hueOf(hex)
  if (hue === null) return undefined
  const likeness = ([, , bright]: Palette): number => Math.cos(hue - (hueOf(bright) ?? 0))
  return Object.values(PALETTES).toSorted((a, b) => likeness(b) - likeness(a))[0]
}
