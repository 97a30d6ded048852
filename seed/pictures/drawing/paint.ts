import { define, element, type Definition, type Disc } from "./svg"

/** Colours by their place along a gradient, in percent. */
type Stops = Record<number, string>

/** Amounts of `shade` by their place along a gradient, in percent. */
type Shades = Record<number, number>

export const ACROSS = 0
export const DIAGONAL = 50
export const DOWN = 90

export const STEEL = "#c9cbd2"

export function channels(hex: string): [red: number, green: number, blue: number] {
  const value = Number.parseInt(hex.slice(1), 16)
  return [value >> 16, (value >> 8) & 255, value & 255]
}

function byte(value: number): string {
  return Math.round(value).toString(16).padStart(2, "0")
}

export function mix(from: string, to: string, share: number): string {
  const [start, end] = [channels(from), channels(to)]
  const mixed = ([0, 1, 2] as const).map((at) => start[at] + (end[at] - start[at]) * share)
  return `#${mixed.map(byte).join("")}`
}

/** From -1, in full shadow, to 1, in full light. */
export function shade(hex: string, amount: number): string {
  return mix(hex, amount < 0 ? "#07080f" : "#ffffff", Math.abs(amount))
}

export function fade(hex: string, opacity: number): string {
  return hex + byte(opacity * 255)
}

/** A shade that stands out by `amount` on a light colour and on a dark one alike. */
export function contrast(hex: string, amount: number): string {
  const [red, green, blue] = channels(hex)
  return shade(hex, 0.3 * red + 0.6 * green + 0.1 * blue > 130 ? -amount : amount)
}

function stopElements(stops: Stops): string[] {
  return Object.entries(stops).map(([percent, color]) =>
    element("stop", { offset: `${percent}%`, "stop-color": color }),
  )
}

export function linear(degrees: number, stops: Stops): Definition {
  const radians = (degrees * Math.PI) / 180
  const [x, y] = [Math.cos(radians), Math.sin(radians)]
  const reach = (Math.abs(x) + Math.abs(y)) / 2
  const ends = {
    x1: 0.5 - x * reach,
    y1: 0.5 - y * reach,
    x2: 0.5 + x * reach,
    y2: 0.5 + y * reach,
  }
  return define("linearGradient", ends, stopElements(stops))
}

export function radial(stops: Stops, [cx, cy, r]: Disc = [0.5, 0.5, 0.5]): Definition {
  return define("radialGradient", { cx, cy, r }, stopElements(stops))
}

function shadeStops(hex: string, shades: Shades): Stops {
  return Object.fromEntries(Object.entries(shades).map(([at, amount]) => [at, shade(hex, amount)]))
}

export function tones(hex: string, degrees: number, shades: Shades): Definition {
  return linear(degrees, shadeStops(hex, shades))
}

export function glow(hex: string, opacity: number): Definition {
  return radial({
    0: fade(hex, opacity),
    35: fade(hex, opacity * 0.62),
    70: fade(hex, opacity * 0.16),
    100: fade(hex, 0),
  })
}

export function matte(hex: string): Definition {
  return tones(hex, DIAGONAL, { 0: 0.2, 45: 0.02, 100: -0.16 })
}

export function metal(hex: string, degrees: number = DIAGONAL): Definition {
  return tones(hex, degrees, { 0: 0.7, 22: 0.05, 45: -0.42, 62: 0.35, 82: -0.15, 100: -0.5 })
}

export function cylinder(hex: string, degrees: number = ACROSS): Definition {
  return tones(hex, degrees, { 0: -0.24, 9: -0.02, 26: 0.24, 52: 0, 86: -0.22, 100: -0.36 })
}

export function dome(hex: string): Definition {
  return radial(shadeStops(hex, { 0: 0.32, 42: 0.02, 78: -0.18, 100: -0.4 }), [0.36, 0.28, 0.82])
}

export const GLASS_GLARE = linear(DIAGONAL, { 0: "#ffffff38", 46: "#ffffff0d", 47: "#ffffff00" })
