import { numerals } from "../drawing/numerals"
import {
  ACROSS,
  cylinder,
  DOWN,
  GLASS_GLARE,
  metal,
  mix,
  radial,
  shade,
  STEEL,
  tones,
} from "../drawing/paint"
import { contactShadow, FLOOR, wall } from "../drawing/solids"
import {
  circle,
  dashes,
  edge,
  ellipse,
  group,
  inset,
  line,
  path,
  rect,
  repeat,
  type Box,
} from "../drawing/svg"
import { activityRings, analogueDial } from "./watch-faces"

const GLASS = "#050507"

/** A closed strap seen from the front and a little from its right, `width` across. */
function strap(hex: string, width: number): string {
  const left = 430 - width / 2
  const half = (bulge: number): string =>
    `M${left + 130} 104c${bulge} 0 ${bulge} 792 0 792h${width - 30}c${bulge} 0 ${bulge}-792 0-792Z`
  const holes = repeat(5, (hole) =>
    ellipse(
      [left + 318 + width / 2 - (hole - 2) ** 2 * 4, 372 + hole * 64, 9, 12],
      shade(hex, -0.7),
    ),
  )
  return group([
    contactShadow([540, FLOOR - 2, 190, 16]),
    path(
      half(270),
      tones(hex, DOWN, { 0: -0.55, 30: -0.2, 60: -0.12, 100: -0.5 }),
      edge(shade(hex, -0.08), 12),
    ),
    holes,
    path(
      half(-160),
      tones(hex, DOWN, { 0: -0.08, 8: 0.24, 28: -0.12, 72: -0.2, 86: 0.04, 100: -0.3 }),
      edge(shade(hex, -0.16), 8),
    ),
  ])
}

function watchCase(box: Box, hex: string): string {
  return group([
    wall(box, [40, 0], hex),
    rect(box, metal(hex), edge(shade(hex, -0.5), 1)),
    rect(inset(box, 11), GLASS),
  ])
}

function crown(x: number, y: number, hex: string): string {
  return group([
    rect([x, y, 40, 74, 14], cylinder(hex, DOWN), edge(shade(hex, -0.5), 1)),
    line(`M${x + 14} ${y + 5}v64`, "#00000055", 22, dashes(2, 4)),
    ellipse([x + 34, y + 37, 10, 32], metal(hex, ACROSS)),
  ])
}

export function squareWatch(hex: string): string {
  const body: Box = [226, 272, 376, 456, 106]
  const alloy = mix(hex, STEEL, 0.7)
  return group([
    strap(hex, 240),
    watchCase(body, alloy),
    crown(614, 384, alloy),
    rect([616, 506, 15, 104, 7], cylinder(alloy), edge("#00000050", 1)),
    numerals("10:08", [414, 380], 76, "#ffffff"),
    activityRings([414, 566, 92]),
    rect(inset(body, 14), GLASS_GLARE),
  ])
}

export function roundWatch(hex: string): string {
  const body: Box = [182, 262, 476, 476, 238]
  const steel = shade(STEEL, -0.15)
  return group([
    strap(hex, 220),
    watchCase(body, steel),
    crown(660, 372, steel),
    crown(660, 554, steel),
    circle([420, 500, 213], "none", edge(tones("#22252d", 50, { 0: 0.2, 100: -0.5 }), 28)),
    circle([420, 500, 213], "none", { ...edge("#d7dae2", 12), ...dashes(3, 52.76) }),
    circle([420, 500, 196], radial({ 0: "#1b2c4d", 100: "#070a14" }), edge(metal(steel), 4)),
    group([analogueDial()], "translate(420 500)"),
    circle([420, 500, 194], GLASS_GLARE),
  ])
}

export function fitnessBand(hex: string): string {
  const body: Box = [306, 236, 220, 528, 100]
  return group([
    strap(hex, 176),
    watchCase(body, shade(hex, -0.1)),
    numerals("10", [416, 350], 84, "#ffffff"),
    numerals("08", [416, 466], 84, "#ffb056"),
    activityRings([416, 632, 62]),
    rect(inset(body, 14), GLASS_GLARE),
  ])
}
