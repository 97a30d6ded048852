import { DIAGONAL, DOWN, glow, linear, shade, tones } from "./paint"
import {
  edge,
  ellipse,
  group,
  inset,
  line,
  rect,
  repeat,
  type Box,
  type Oval,
  type Point,
} from "./svg"

// Shadows and depth are gradients and stacked outlines: blur filters take many times as long.

export const FLOOR = 900

/** Keeps a white product from melting into the shop's light background. */
export const OUTLINE = edge("#00000034", 1.5)

// The wide part is grey, because in black the few levels of transparency would show as bands.
export function contactShadow([x, y, radiusX, radiusY]: Oval): string {
  return group([
    ellipse([x, y + 4, radiusX * 1.35, radiusY * 1.8], glow("#9a9aa4", 0.55)),
    ellipse([x, y, radiusX * 1.1, radiusY * 0.6], glow("#14141f", 0.45)),
  ])
}

/** The shadow that a raised part casts on the surface under it. */
export function castShadow([x, y, width, height, corner]: Box, lift: number): string {
  const box: Box = [x + lift * 0.35, y + lift * 0.55, width, height, corner]
  return repeat(6, (step) => rect(inset(box, lift * (0.3 - step * 0.2)), "#0000000b"))
}

/** The wall of a rounded slab, reaching from its face back to `depth`. */
export function wall([x, y, width, height, corner]: Box, [dx, dy]: Point, hex: string): string {
  const steps = Math.ceil(Math.hypot(dx, dy) / 2)
  return repeat(steps, (step) => {
    const far = 1 - step / steps
    const light = shade(hex, 0.5 * Math.sin(Math.PI * far ** 0.8) - 0.42)
    const paint = tones(light, DOWN, { 0: 0.1, 4: 0.34, 11: -0.08, 88: -0.16, 95: 0.12, 100: -0.4 })
    const outline = inset([x + dx * far, y + dy * far, width, height, corner], 2)
    return rect(outline, "none", edge(paint, 4))
  })
}

/** Rounds off the rim of a flat face, lit from the top left. */
export function bevel(box: Box, width: number): string {
  const light = linear(DIAGONAL, {
    0: "#ffffff24",
    45: "#ffffff08",
    55: "#00000008",
    100: "#00000014",
  })
  return group([
    repeat(5, (step) => {
      const band = (width * (step + 1)) / 5
      return rect(inset(box, band / 2), "none", edge(light, band))
    }),
    rect(box, "none", OUTLINE),
  ])
}

/** A round cord or band along a path. */
export function tube(d: string, hex: string, width: number): string {
  const layers = 14
  return repeat(layers, (layer) => {
    const rise = layer / (layers - 1)
    const color = shade(hex, 0.54 * rise ** 0.7 - 0.34)
    const transform = `translate(${-rise * width * 0.1} ${-rise * width * 0.14})`
    return line(d, color, width * (1 - 0.82 * rise ** 1.3), { transform })
  })
}

export function indicator([x, y]: Point, hex: string): string {
  return ellipse([x, y, 15, 15], glow(hex, 0.6)) + ellipse([x, y, 5, 5], hex)
}

export function mirrored(drawing: string): string {
  return group([drawing], "translate(1000 0) scale(-1 1)")
}
