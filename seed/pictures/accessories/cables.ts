import { ACROSS, DOWN, STEEL, cylinder, metal, shade } from "../drawing/paint"
import { FLOOR, OUTLINE, contactShadow, tube } from "../drawing/solids"
import { dashes, group, line, rect, repeat } from "../drawing/svg"

export function cablePlug(hex: string, transform: string): string {
  return group(
    [
      rect([-29, -196, 58, 80, 14], metal(STEEL, ACROSS), OUTLINE),
      rect([-20, -192, 40, 7, 3], "#22232a"),
      rect([-19, -10, 38, 56, 9], cylinder(shade(hex, -0.15)), OUTLINE),
      rect([-42, -128, 84, 134, 20], cylinder(hex), OUTLINE),
      rect([-42, -104, 84, 7, 0], metal(STEEL, ACROSS)),
    ],
    transform,
  )
}

function braid(d: string, hex: string): string {
  return tube(d, hex, 27) + line(d, "#00000024", 24, dashes(3, 6))
}

export function coiledCable(hex: string): string {
  const loops = repeat(4, (loop) => {
    const [across, down] = [318 - loop * 26, 232 - loop * 26]
    return braid(
      `M500 ${650 + down}a${across} ${down} 0 0 1 0 ${-2 * down}a${across} ${down} 0 0 1 0 ${2 * down}`,
      hex,
    )
  })
  return group([
    contactShadow([500, FLOOR - 4, 250, 18]),
    braid("M184 670C170 480 380 500 392 330", hex),
    loops,
    braid("M740 660C750 500 610 520 606 360", hex),
    rect([456, 782, 88, 122, 16], cylinder("#2b2d34", DOWN)),
    cablePlug(hex, "translate(394 300) rotate(4)"),
    cablePlug(hex, "translate(604 330) rotate(-3)"),
  ])
}
