import { DIAGONAL, contrast, fade, linear, tones } from "../drawing/paint"
import { clip, dashes, edge, group, inset, line, rect, repeat, type Box } from "../drawing/svg"
import { brandMark } from "./brand-mark"
import { camera } from "./camera-layouts"
import { bodyOf, rim, type Finish, type PhoneLook } from "./design"

function satin(panel: Box, hex: string): string {
  return rect(panel, tones(hex, DIAGONAL, { 0: 0.08, 30: 0.2, 58: 0, 100: -0.17 }))
}

function gloss(panel: Box, hex: string): string {
  return rect(
    panel,
    tones(hex, 38, { 0: -0.06, 30: 0.08, 52: 0.34, 53: 0.08, 80: -0.1, 100: -0.2 }),
  )
}

function ripple(panel: Box, hex: string): string {
  const shimmer = linear(0, { 0: "#ffffff05", 45: "#ffffff48", 100: "#ffffff08" })
  const waves = repeat(20, (wave) => {
    const y = 330 + wave * 28
    return line(
      `M0 ${y}C130 ${y + 60 - wave * 7} 210 ${y - 150} 370 ${y - 130}`,
      shimmer,
      1.5 + wave / 4,
    )
  })
  return satin(panel, hex) + clip(rect(panel, hex), [waves])
}

function leather(panel: Box, hex: string): string {
  const thread = fade(contrast(hex, 0.4), 0.7)
  return group([
    rect(panel, tones(hex, 0, { 0: -0.2, 10: 0.04, 35: 0.12, 88: -0.06, 100: -0.26 })),
    rect(inset(panel, 11), "none", { ...edge(thread, 1.5), ...dashes(7, 5) }),
  ])
}

const FINISHES: Record<Finish, (panel: Box, hex: string) => string> = {
  satin,
  gloss,
  ripple,
  leather,
}

export function phoneBack({ brand, design: [build, layout, finish], hex }: PhoneLook): string {
  const body = bodyOf(build)
  const panel = inset(body, 5)
  return group([
    rim(body, hex),
    FINISHES[finish](panel, hex),
    rect(panel, "none", edge("#00000030", 1.2)),
    rect(inset(panel, 2), "none", edge(linear(DIAGONAL, { 0: "#ffffff90", 70: "#ffffff10" }), 1.5)),
    brandMark(brand, hex),
    camera(layout, hex),
  ])
}
