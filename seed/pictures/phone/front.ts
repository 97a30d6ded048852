import { numerals } from "../drawing/numerals"
import { DIAGONAL, linear } from "../drawing/paint"
import {
  circle,
  clip,
  edge,
  group,
  inset,
  line,
  path,
  rect,
  repeat,
  type Box,
} from "../drawing/svg"
import { bodyOf, BUILDS, HEIGHT, rim, WIDTH, type PhoneLook } from "./design"
import { wallpaper } from "./wallpapers"

const GLASS = "#050507"

function selfieLens(x: number, y: number): string {
  return circle([x, y, 5], "#121a3d") + circle([x - 1.5, y - 1.5, 1.5], "#6f8fe0")
}

const CUTOUTS = {
  island: rect([133, 26, 104, 30, 15], GLASS) + selfieLens(221, 41),
  notch:
    path("M106 12q10 0 10 12 0 22 22 22h94q22 0 22-22 0-12 10-12Z", GLASS) + selfieLens(142, 29),
  hole: circle([185, 35, 9.5], GLASS) + selfieLens(185, 35),
  drop: path("M154 13c20 0 14 27 31 27s11-27 31-27Z", GLASS) + selfieLens(185, 26),
}

const LOCK_SCREEN = group([
  repeat(4, (bar) => rect([274 + bar * 5.5, 41 - bar * 2.6, 3.6, 5 + bar * 2.6, 1], "#ffffffe0")),
  rect([302, 34, 24, 12, 4], "none", edge("#ffffff90", 1.2)),
  rect([304, 36, 17, 8, 2], "#ffffffe0"),
  line("M180 92v-5a5 5 0 0 1 10 0v5", "#ffffffd0", 2.2),
  rect([177, 91, 16, 13, 3], "#ffffffd0"),
  numerals("10:08", [185, 160], 64, "#f8f8ff"),
  circle([72, 684, 23], "#00000045"),
  path("M66 673h12v5l-3 5v13h-6v-13l-3-5Z", "#ffffffe0"),
  circle([298, 684, 23], "#00000045"),
  rect([287, 677, 22, 15, 4], "#ffffffe0"),
  circle([298, 684.5, 4.5], "#00000090"),
  rect([130, 728, 110, 4.5, 2], "#ffffffd0"),
])

const GLARE = path("M70 14H310L14 430V70Z", linear(DIAGONAL, { 0: "#ffffff00", 50: "#ffffff14" }))

export function phoneFront({ design: [build, , , scene], hex }: PhoneLook): string {
  const { bezel, chin, corner, cutout } = BUILDS[build]
  const body = bodyOf(build)
  const screenCorner = Math.max(corner - bezel, 6)
  const screen: Box = [bezel, bezel, WIDTH - 2 * bezel, HEIGHT - 2 * bezel - chin, screenCorner]
  return group([
    rim(body, hex),
    rect(inset(body, 4), GLASS),
    clip(rect(screen, GLASS), [wallpaper(scene, hex)]),
    LOCK_SCREEN,
    CUTOUTS[cutout],
    GLARE,
  ])
}
