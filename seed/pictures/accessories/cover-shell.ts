import { ACROSS, cylinder, matte, shade, tones } from "../drawing/paint"
import { FLOOR, OUTLINE, bevel, castShadow, contactShadow, wall } from "../drawing/solids"
import { circle, define, edge, element, group, inset, rect, repeat, type Box } from "../drawing/svg"
import { WIDTH } from "../phone/design"

export const SHELL: Box = [-12, -12, 394, 794, 70]

export function opening(box: Box, hex: string): string {
  const lip = inset(box, -8)
  return castShadow(lip, 6) + rect(lip, matte(hex)) + bevel(lip, 7) + rect(box, shade(hex, -0.6))
}

export function shell(hex: string): string {
  return wall(SHELL, [-26, 0], hex) + rect(SHELL, matte(hex)) + bevel(SHELL, 18)
}

function emptyInside(hex: string, [x, y, width, height, corner]: Box): string {
  const hole: Box = [WIDTH - x - width + 6, y + 8, width - 14, height - 14, corner]
  const lining = inset(SHELL, 15)
  const solid = [
    wall(SHELL, [22, 0], hex),
    rect(SHELL, matte(hex)),
    bevel(SHELL, 8),
    rect(lining, tones(hex, ACROSS, { 0: -0.5, 30: -0.2, 90: -0.1, 100: -0.3 })),
    repeat(5, (step) => rect(inset(lining, step * 2), "none", edge("#00000012", step * 4 + 2))),
    circle([185, 420, 122], "none", edge(shade(hex, -0.24), 16)),
    rect(inset(hole, -4), matte(hex)),
  ]
  const cutOut = define("mask", {}, [rect(inset(SHELL, -40), "#ffffff"), rect(hole, "#000000")])
  return element("g", { mask: cutOut }, solid)
}

/** A cover from behind on a phone, standing before an empty one that shows its inside. */
export function onDisplay(hex: string, cameraOpening: Box, back: string[]): string {
  const key = rect([-31, 200, 11, 110, 5], cylinder(hex), OUTLINE)
  return group([
    contactShadow([660, FLOOR - 26, 190, 15]),
    contactShadow([360, FLOOR, 210, 18]),
    group([emptyInside(hex, cameraOpening)], "translate(490 140) scale(0.9 0.94)"),
    group([...back, key], "translate(182 118)"),
  ])
}
