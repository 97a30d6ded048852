import { ACROSS, DOWN, STEEL, cylinder, dome, metal, shade, tones } from "../drawing/paint"
import {
  FLOOR,
  OUTLINE,
  bevel,
  contactShadow,
  indicator,
  mirrored,
  tube,
  wall,
} from "../drawing/solids"
import { edge, ellipse, group, inset, line, rect, type Box } from "../drawing/svg"

const SHELL: Box = [-112, -172, 190, 344, 95]

function earCup(hex: string): string {
  const cushion = shade(hex, -0.2)
  const padding = tones(cushion, ACROSS, { 35: -0.6, 62: -0.05, 80: 0.14, 100: -0.34 })
  return group(
    [
      rect([-50, -182, 210, 364, 100], padding),
      line("M70-176C150-140 150 140 70 176", "#00000026", 2),
      wall(SHELL, [34, 0], hex),
      rect(SHELL, dome(hex)),
      bevel(SHELL, 16),
      rect(inset(SHELL, 26), "none", edge(metal(shade(hex, 0.2)), 4)),
      rect([-29, -232, 24, 110, 12], cylinder(STEEL), OUTLINE),
      ellipse([-17, -122, 21, 24], metal(STEEL), OUTLINE),
    ],
    "translate(292 706) rotate(-10)",
  )
}

export function overEarHeadphones(hex: string): string {
  return group([
    contactShadow([350, FLOOR - 4, 150, 17]),
    contactShadow([650, FLOOR - 4, 150, 17]),
    tube("M282 330C330 132 670 132 718 330", shade(hex, -0.24), 66),
    earCup(hex),
    mirrored(earCup(hex)),
    tube("M234 478C190 8 810 8 766 478", hex, 58),
  ])
}

function cordedBud(hex: string, transform: string): string {
  return group(
    [
      ellipse([62, -14, 38, 42], dome(shade(hex, -0.3))),
      ellipse([82, -18, 10, 17], "#0a0a0d"),
      rect([-34, 10, 30, 100, 14], cylinder(hex), OUTLINE),
      ellipse([0, 0, 62, 56], dome(hex), OUTLINE),
      ellipse([-20, 0, 30, 38], metal(STEEL)),
      ellipse([-21, 0, 24, 31], dome(hex)),
    ],
    transform,
  )
}

export function neckband(hex: string): string {
  const side = group([
    tube("M252 720C270 930 420 880 398 560", shade(hex, -0.2), 11),
    tube("M204 490C206 570 222 650 248 730", hex, 62),
    line("M178 520l55-5", STEEL, 6, { "stroke-linecap": "butt" }),
    cordedBud(hex, "translate(412 470) scale(0.86)"),
  ])
  return group([
    contactShadow([500, FLOOR, 270, 16]),
    tube("M204 500C180 0 820 0 796 500", shade(hex, -0.12), 36),
    side,
    mirrored(side),
    line("M770 590h22m-11-11v22M760 655h20", shade(hex, 0.55), 4),
    indicator([757, 702], "#56d7ff"),
  ])
}

export function wiredEarphones(hex: string): string {
  return group([
    contactShadow([500, FLOOR, 260, 16]),
    tube("M322 320C322 480 440 480 440 620M690 360C690 520 440 470 440 620", hex, 13),
    tube("M440 620C440 900 200 900 210 770S480 720 560 830 780 900 780 740", hex, 15),
    rect([421, 590, 38, 110, 17], cylinder(hex), OUTLINE),
    line("M432 618h16m-8-8v16M432 672h16", shade(hex, -0.45), 3),
    rect([761, 590, 38, 60, 9], tones(STEEL, DOWN, { 0: 0.4, 100: -0.3 }), OUTLINE),
    rect([752, 640, 56, 110, 16], cylinder(hex), OUTLINE),
    cordedBud(hex, "translate(350 190) scale(1.45)"),
    cordedBud(hex, "translate(662 230) scale(-1.45 1.45)"),
  ])
}
