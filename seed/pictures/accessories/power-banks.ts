import { numerals } from "../drawing/numerals"
import { GLASS_GLARE, contrast, matte, shade } from "../drawing/paint"
import { FLOOR, bevel, contactShadow, indicator, wall } from "../drawing/solids"
import { circle, edge, group, line, path, rect, repeat, type Box } from "../drawing/svg"
import { usbAPort, usbCPort } from "./ports"

const BOLT = "M12-56-34 10H-4L-12 56 34-12H4Z"

function standing(body: Box, depth: number, hex: string, face: string[]): string {
  const [, , width, height] = body
  const solid = [wall(body, [depth, -depth * 0.22], hex), rect(body, matte(hex)), bevel(body, 20)]
  const place = `translate(${500 - (width + depth) / 2} ${FLOOR - height - 22}) skewY(3)`
  return contactShadow([505, FLOOR - 10, 270, 24]) + group([...solid, ...face], place)
}

export function displayPowerBank(hex: string): string {
  const display: Box = [30, 30, 350, 250, 36]
  return standing([0, 0, 410, 760, 62], 104, hex, [
    rect(display, "#08090d", edge(shade(hex, -0.4), 2)),
    numerals("86", [180, 112], 84, "#7fe9ff"),
    path(BOLT, "#7dff9e", { transform: "translate(296 112) scale(0.6)" }),
    usbAPort([132, 222]),
    usbCPort([286, 222]),
    rect(display, GLASS_GLARE),
    repeat(14, (rib) => line(`M52 ${336 + rib * 22}h306`, shade(hex, -0.2), 4)),
    numerals("20000", [205, 684], 34, contrast(hex, 0.55)),
  ])
}

export function magneticPowerBank(hex: string): string {
  const print = contrast(hex, 0.26)
  return standing([0, 0, 480, 750, 84], 62, hex, [
    circle([240, 268, 164], shade(hex, 0.1), edge(print, 16)),
    rect([231, 462, 18, 76, 9], print),
    path(BOLT, print, { transform: "translate(240 268) scale(1.3)" }),
    repeat(4, (light) => indicator([189 + light * 34, 660], light < 3 ? "#35d873" : print)),
  ])
}
