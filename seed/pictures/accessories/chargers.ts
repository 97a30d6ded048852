import { numerals } from "../drawing/numerals"
import {
  ACROSS,
  DOWN,
  STEEL,
  contrast,
  cylinder,
  dome,
  matte,
  metal,
  shade,
  tones,
} from "../drawing/paint"
import { FLOOR, OUTLINE, bevel, contactShadow, tube, wall } from "../drawing/solids"
import { edge, ellipse, group, inset, path, rect, type Box } from "../drawing/svg"
import { cablePlug } from "./cables"
import { usbAPort, usbCPort } from "./ports"

function wallPlug(hex: string, face: string[]): string {
  const body: Box = [0, 0, 380, 520, 70]
  const pin = (x: number): string =>
    rect([x, -246, 38, 150, 19], metal(STEEL, ACROSS), OUTLINE) +
    rect([x - 1, -160, 40, 136, 8], cylinder(shade(hex, -0.08)), OUTLINE)
  const solid = [
    wall(body, [150, -56], hex),
    pin(150),
    pin(320),
    rect(body, matte(hex)),
    bevel(body, 18),
    rect(inset(body, 34), tones(hex, DOWN, { 0: -0.1, 100: 0.04 }), edge(shade(hex, -0.22), 2)),
  ]
  return (
    contactShadow([510, FLOOR - 22, 290, 34]) +
    group([...solid, ...face], "translate(236 360) skewY(3)")
  )
}

export function singlePortCharger(hex: string): string {
  return wallPlug(hex, [numerals("25W", [190, 170], 62, contrast(hex, 0.45)), usbCPort([190, 350])])
}

export function multiPortCharger(hex: string): string {
  const ports = [usbCPort([190, 220]), usbCPort([190, 310]), usbAPort([190, 408])]
  return wallPlug(hex, [numerals("65W", [190, 116], 52, contrast(hex, 0.6)), ...ports])
}

export function wirelessPad(hex: string): string {
  return group([
    contactShadow([500, FLOOR - 110, 310, 62]),
    tube("M640 400C720 300 860 320 800 220S520 330 380 270", hex, 20),
    cablePlug(hex, "translate(360 262) rotate(-68) scale(0.72)"),
    path("M120 580v54a380 220 0 0 0 760 0v-54Z", metal(STEEL, ACROSS), OUTLINE),
    ellipse([500, 580, 380, 220], metal(STEEL), OUTLINE),
    ellipse([500, 578, 362, 207], matte(hex), OUTLINE),
    ellipse([500, 574, 200, 112], "none", edge(contrast(hex, 0.2), 12)),
    path("M524 510 446 586h48l-18 54 80-78h-50Z", contrast(hex, 0.3)),
    rect([464, 822, 72, 9, 4], "#38d0ff"),
  ])
}

export function carCharger(hex: string): string {
  const plug = [
    rect([-26, 330, 52, 70, 24], metal(STEEL, ACROSS), OUTLINE),
    rect([-122, 90, 244, 130, 40], metal(STEEL, ACROSS), OUTLINE),
    path("M-100-80V270Q-100 356-40 356H40Q100 356 100 270V-80Z", cylinder(hex), OUTLINE),
    path("M-170-250V-110Q-166-30-100-10Q0 20 100-10Q166-30 170-110V-250Z", cylinder(hex), OUTLINE),
    ellipse([0, -250, 170, 124], metal(STEEL), OUTLINE),
    ellipse([0, -250, 150, 107], dome("#14151b"), edge("#38d0ff", 6)),
    group([usbCPort([0, -48]), usbAPort([0, 36])], "translate(0 -250) scale(1.15 0.9)"),
  ]
  return (
    contactShadow([540, FLOOR, 210, 17]) + group(plug, "translate(510 500) rotate(-24) scale(1.04)")
  )
}
