import { DIAGONAL, GLASS_GLARE, glow, metal, radial, shade, tones } from "../drawing/paint"
import { castShadow } from "../drawing/solids"
import { circle, edge, ellipse, group, inset, line, rect, type Box } from "../drawing/svg"

/** A piece of a camera, drawn for a phone of the given colour. */
export type CameraPart = (hex: string) => string

const TRIMS = { dark: "#15161b", gold: "#d9bb82" }

/** Without a trim, the plate is in the phone's own colour. */
export function plate(box: Box, trim?: keyof typeof TRIMS): CameraPart {
  return (hex) => {
    const face = trim ? TRIMS.dark : hex
    return group([
      castShadow(box, 11),
      rect(box, metal(trim === "gold" ? TRIMS.gold : shade(hex, 0.15))),
      rect(inset(box, trim ? 6 : 3), tones(face, DIAGONAL, { 0: 0.1, 55: -0.07, 100: 0.04 })),
      rect(inset(box, trim ? 6 : 3), GLASS_GLARE),
    ])
  }
}

export function disc(x: number, y: number, radius: number, trim?: keyof typeof TRIMS): CameraPart {
  return plate([x - radius, y - radius, radius * 2, radius * 2, radius], trim)
}

const OPTICS = group([
  circle([0, 0, 83], "#040406"),
  circle([0, 0, 62], tones("#15161c", DIAGONAL, { 0: -0.6, 100: 0.1 }), edge("#2b2d36", 2)),
  circle([0, 0, 47], "#06070b", edge("#20222c", 3)),
  circle([0, 0, 35], radial({ 0: "#020208", 38: "#070b24", 72: "#1d3070", 100: "#090b1c" })),
  ellipse([13, 16, 21, 17], glow("#8a5cff", 0.75)),
  ellipse([-13, -14, 18, 16], glow("#6fd4ff", 0.8)),
  circle([-14, -15, 5.5], "#ffffffe6"),
  circle([0, 0, 81], GLASS_GLARE),
  line("M30 66A72 72 0 0 0 68 26", "#ffffff2e", 4),
])

/** A lens set flush into a plate. */
export function eye(x: number, y: number, radius: number): CameraPart {
  return () => group([OPTICS], `translate(${x} ${y}) scale(${radius / 83})`)
}

/** A lens that stands out in a metal ring. */
export function lens(x: number, y: number, radius: number): CameraPart {
  return (hex) =>
    group([
      castShadow([x - radius, y - radius, radius * 2, radius * 2, radius], 8),
      circle([x, y, radius], metal(hex), edge(shade(hex, -0.4), 0.8)),
      circle([x, y, radius * 0.9], metal(shade(hex, 0.1), DIAGONAL + 180)),
      eye(x, y, radius * 0.84)(hex),
    ])
}

export function flash(x: number, y: number, radius: number = 11): CameraPart {
  const diode = radial({ 0: "#f6d98a", 40: "#fff8e2", 100: "#cfcdc6" })
  return () => circle([x, y, radius], diode, edge("#00000045", 1.5))
}

export function sensor(x: number, y: number, radius: number = 11): CameraPart {
  const glass = radial({ 0: "#2a2c38", 100: "#08080b" })
  return () => circle([x, y, radius], glass, edge("#ffffff30", 1))
}

export function ringLight(x: number, y: number, radius: number): CameraPart {
  return () =>
    circle([x, y, radius], "none", edge("#00000038", 10)) +
    circle([x, y, radius], "none", edge("#fff6dc", 7))
}
