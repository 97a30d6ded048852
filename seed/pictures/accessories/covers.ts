import { DIAGONAL, STEEL, contrast, cylinder, linear, matte, shade } from "../drawing/paint"
import { FLOOR, bevel, contactShadow, wall } from "../drawing/solids"
import {
  circle,
  dashes,
  edge,
  group,
  inset,
  line,
  path,
  rect,
  repeat,
  type Box,
} from "../drawing/svg"
import { phoneBack } from "../phone/back"
import { camera } from "../phone/camera-layouts"
import type { PhoneLook } from "../phone/design"
import { phoneFront } from "../phone/front"
import { SHELL, onDisplay, opening, shell } from "./cover-shell"

const IPHONE_OPENING: Box = [12, 12, 200, 206, 52]
const GALAXY_OPENING: Box = [24, 26, 138, 260, 40]
const IPHONE: PhoneLook = {
  brand: "iphone",
  design: ["iphone", "triangle", "satin", "orbs"],
  hex: "#8f9bb0",
}

function stitching(box: Box, hex: string): string {
  return rect(box, "none", { ...edge(shade(hex, 0.45), 2.5), ...dashes(10, 7) })
}

export function siliconeCover(hex: string): string {
  return onDisplay(hex, IPHONE_OPENING, [
    shell(hex),
    opening(IPHONE_OPENING, hex),
    camera("triangle", "#d9d7d2"),
  ])
}

export function clearCover(hex: string): string {
  const glare = linear(DIAGONAL, {
    20: "#ffffff10",
    44: "#ffffff66",
    45: "#ffffff0a",
    100: "#ffffff30",
  })
  return onDisplay(hex, IPHONE_OPENING, [
    wall(SHELL, [-26, 0], hex),
    rect(SHELL, hex),
    phoneBack(IPHONE),
    circle([185, 392, 128], "none", edge("#ffffff", 19)),
    rect([176, 546, 18, 62, 9], "#ffffff"),
    rect(SHELL, glare),
    bevel(SHELL, 14),
    rect(inset(IPHONE_OPENING, -3), "none", edge("#ffffffa0", 6)),
  ])
}

export function ruggedCover(hex: string): string {
  const armour =
    "M150 30H330L352 70V300L326 340V470L352 510V700L310 748H60L18 700V510L44 470V350L150 300Z"
  return onDisplay("#33363e", GALAXY_OPENING, [
    shell("#24262c"),
    path(armour, matte(hex), edge(shade(hex, -0.45), 4)),
    repeat(5, (groove) => line(`M100 ${610 + groove * 24}l85 20 85-20`, shade(hex, -0.35), 6)),
    circle([185, 450, 92], "#1a1b20", edge(shade(hex, 0.2), 3)),
    circle([185, 450, 66], matte(hex), edge(cylinder(STEEL, DIAGONAL), 18)),
    opening(GALAXY_OPENING, "#24262c"),
    camera("column", "#6d7180"),
  ])
}

export function leatherCover(hex: string): string {
  const pocket = (y: number): string =>
    path(
      `M22 ${y}Q185 ${y + 60} 348 ${y}V700Q348 748 300 748H70Q22 748 22 700Z`,
      matte(hex),
      edge(shade(hex, -0.4), 3),
    )
  return onDisplay(hex, IPHONE_OPENING, [
    shell(hex),
    rect([48, 372, 274, 200, 16], matte("#27407a")),
    rect([76, 396, 48, 36, 7], matte("#e2c27a")),
    pocket(440),
    pocket(530),
    stitching([36, 584, 298, 150, 36], hex),
    opening(IPHONE_OPENING, hex),
    camera("triangle", contrast(hex, 0.2)),
  ])
}

export function screenGlass(hex: string): string {
  const pane: Box = [0, 0, 370, 770, 58]
  const glare = linear(DIAGONAL, {
    0: "#ffffffb0",
    38: "#e3f2ff50",
    39: "#ffffffa0",
    52: "#ffffff70",
    53: "#cfe6ff30",
    100: "#cfe6ff70",
  })
  return group([
    contactShadow([500, FLOOR, 290, 18]),
    group(
      [wall(pane, [-22, 0], hex), phoneFront({ ...IPHONE, hex })],
      "translate(240 116) skewY(2)",
    ),
    group(
      [rect(pane, glare, edge("#15161b", 9)), rect(inset(pane, 6), "none", edge("#ffffffb0", 2))],
      "translate(420 104) skewY(2)",
    ),
  ])
}
