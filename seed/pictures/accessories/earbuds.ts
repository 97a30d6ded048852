import {
  ACROSS,
  DOWN,
  STEEL,
  cylinder,
  dome,
  glow,
  linear,
  metal,
  shade,
  tones,
} from "../drawing/paint"
import { FLOOR, OUTLINE, bevel, contactShadow, indicator, mirrored } from "../drawing/solids"
import { ellipse, group, path, rect, type Box } from "../drawing/svg"

function stemBud(hex: string): string {
  const body = "M66 0C70-52 30-74-8-72-60-70-84-32-80 4-76 48-36 70 12 66V214a27 27 0 0 0 54 0Z"
  return group(
    [
      ellipse([-84, 26, 44, 50], dome(shade(hex, -0.14)), { transform: "rotate(-10)", ...OUTLINE }),
      path(body, dome(hex), OUTLINE),
      rect([21, -8, 9, 200, 4], "#ffffff55"),
      rect([13, 204, 52, 8, 0], metal(STEEL, ACROSS)),
      rect([-14, -62, 40, 9, 4], "#33353c", { transform: "rotate(6)" }),
      ellipse([-34, -26, 34, 24], glow("#ffffff", 0.7)),
    ],
    "translate(366 190) rotate(9)",
  )
}

function pebbleBud(hex: string): string {
  return group(
    [
      ellipse([-62, 62, 44, 50], dome(shade(hex, -0.3)), { transform: "rotate(12)", ...OUTLINE }),
      ellipse([0, 0, 98, 86], dome(hex), OUTLINE),
      ellipse([12, -10, 66, 58], metal(hex)),
      ellipse([12, -10, 60, 52], dome(shade(hex, 0.1))),
      rect([38, -28, 9, 30, 4], "#1c1d22"),
    ],
    "translate(368 214) rotate(-14)",
  )
}

function openCase(hex: string): string {
  const lid: Box = [214, 348, 572, 250, 122]
  const tub = "M200 590V720C200 850 290 900 400 900H600C710 900 800 850 800 720V590Z"
  const well = ellipse([376, 588, 92, 28], tones(hex, DOWN, { 0: -0.7, 100: -0.25 }))
  return group([
    contactShadow([500, FLOOR, 260, 20]),
    rect(lid, dome(hex)),
    bevel(lid, 14),
    rect([242, 374, 516, 210, 100], tones(hex, DOWN, { 0: -0.42, 45: -0.16, 100: -0.3 })),
    path(tub, cylinder(hex), OUTLINE),
    path(tub, linear(DOWN, { 55: "#00000000", 100: "#00000038" })),
    ellipse([500, 590, 300, 58], tones(hex, DOWN, { 0: -0.12, 100: 0.3 }), OUTLINE),
    ellipse([500, 589, 278, 46], tones(hex, DOWN, { 0: -0.24, 100: -0.02 })),
    well,
    mirrored(well),
    indicator([500, 738], "#35d873"),
  ])
}

export function stemEarbuds(hex: string): string {
  return openCase(hex) + stemBud(hex) + mirrored(stemBud(hex))
}

export function pebbleEarbuds(hex: string): string {
  return openCase(hex) + pebbleBud(hex) + mirrored(pebbleBud(hex))
}
