import { cylinder, shade } from "../drawing/paint"
import { FLOOR, contactShadow, wall } from "../drawing/solids"
import { edge, group, rect } from "../drawing/svg"
import { phoneBack } from "./back"
import { HEIGHT, WIDTH, bodyOf, type PhoneLook } from "./design"
import { phoneFront } from "./front"

/** The frame as seen beside a face: on its left for a negative `depth`, else on its right. */
function frame({ design: [build], hex }: PhoneLook, depth: number): string {
  const middle = (depth < 0 ? 0 : WIDTH) + depth / 2
  const width = Math.abs(depth) * 0.36
  const key = (y: number, length: number): string =>
    rect(
      [middle - width / 2, y, width, length, width / 2],
      cylinder(shade(hex, 0.15)),
      edge(shade(hex, -0.5), 1),
    )
  const antenna = (y: number): string =>
    rect([middle - Math.abs(depth) / 2, y, Math.abs(depth), 6, 0], "#00000026")
  return group([
    wall(bodyOf(build), [depth, 0], hex),
    key(170, 104),
    key(306, 60),
    antenna(92),
    antenna(672),
  ])
}

export function turnedBack(look: PhoneLook, depth: number): string {
  return frame(look, -depth) + phoneBack(look)
}

export function turnedFront(look: PhoneLook, depth: number): string {
  return frame(look, depth) + phoneFront(look)
}

export function pairView(look: PhoneLook): string {
  const top = FLOOR - HEIGHT * 1.04
  return group([
    contactShadow([660, FLOOR - 12, 190, 15]),
    contactShadow([335, FLOOR, 200, 17]),
    group([turnedFront(look, 16)], `translate(482 ${top + 10}) scale(0.98 1.01)`),
    group([turnedBack(look, 18)], `translate(158 ${top}) scale(1 1.04)`),
  ])
}

export function floatingView(look: PhoneLook): string {
  return group([
    contactShadow([500, FLOOR + 22, 290, 16]),
    group([turnedBack(look, 32)], "translate(112 176) rotate(-13) skewY(5) scale(0.82 0.93)"),
    group([turnedFront(look, 32)], "translate(560 116) rotate(11) skewY(-5) scale(0.86 0.98)"),
  ])
}

export function cameraView(look: PhoneLook): string {
  return group([turnedBack(look, 22)], "translate(150 130) skewY(-3) scale(2 2.1)")
}
