import { numerals } from "../drawing/numerals"
import { ACROSS, DIAGONAL, DOWN, dome, linear, shade, tones } from "../drawing/paint"
import { FLOOR, contactShadow, mirrored } from "../drawing/solids"
import { edge, group, path, rect, type Point } from "../drawing/svg"

const RIBBON = "#f2c14e"
const SATIN = { 0: -0.22, 30: 0.4, 55: 0, 100: -0.26 }

/** `facing` is -1 for the side that is drawn mirrored, so that its marks read the right way. */
function side(paper: string, facing: 1 | -1): string[] {
  const mark = (x: number): string =>
    group(
      [numerals("?", [0, 226], 104, shade(RIBBON, 0.4))],
      `translate(${x} 0) scale(${facing} 1)`,
    )
  return [
    rect([0, 0, 320, 360, 0], tones(paper, DOWN, { 0: 0.06, 100: -0.16 })),
    mark(64),
    mark(256),
    rect([128, 0, 64, 360, 0], tones(RIBBON, DOWN, SATIN)),
    rect([0, 76, 320, 44, 0], linear(DOWN, { 0: "#00000066", 100: "#00000000" })),
    rect([-16, -12, 336, 92, 0], tones(paper, DOWN, { 0: 0.16, 100: 0 })),
    rect([124, -12, 66, 92, 0], tones(RIBBON, DOWN, { 0: 0.35, 100: -0.08 })),
  ]
}

function bow(): string {
  const outline = edge(shade(RIBBON, -0.3), 1.5)
  const half = group([
    path(
      "M496 384C440 380 390 400 322 452L372 450 384 486C420 430 460 410 500 404Z",
      tones(RIBBON, ACROSS, SATIN),
      outline,
    ),
    path(
      "M494 380C470 250 370 150 310 210S300 400 494 392Z",
      tones(RIBBON, DIAGONAL, SATIN),
      outline,
    ),
    path(
      "M484 378C430 300 350 262 322 290S380 376 484 378Z",
      tones(RIBBON, DIAGONAL, { 0: -0.55, 100: -0.25 }),
    ),
  ])
  return half + mirrored(half) + rect([464, 346, 72, 66, 26], dome(RIBBON), outline)
}

function sparkle([x, y]: Point, size: number): string {
  const star = "M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10Z"
  return path(star, RIBBON, { transform: `translate(${x} ${y}) scale(${size})` })
}

export function giftBox(hex: string): string {
  const lid = [
    rect(
      [0, 0, 336, 336, 0],
      tones(hex, DIAGONAL, { 0: 0.1, 100: 0.3 }),
      edge(shade(hex, 0.35), 1),
    ),
    rect([140, 0, 66, 336, 0], tones(RIBBON, DOWN, SATIN)),
    rect([0, 140, 336, 66, 0], tones(RIBBON, ACROSS, SATIN)),
  ]
  return group([
    contactShadow([500, FLOOR - 72, 300, 50]),
    group(side(hex, 1), "matrix(1 0.36 0 1 180 424)"),
    group(side(shade(hex, -0.28), -1), "matrix(-1 0.36 0 1 820 424)"),
    group(lid, "matrix(1 0.36 -1 0.36 500 285)"),
    bow(),
    sparkle([190, 220], 3.6),
    sparkle([790, 150], 4.6),
    sparkle([860, 270], 2.2),
    sparkle([500, 130], 2.2),
  ])
}
