import { ACROSS, fade, glow, linear } from "./drawing/paint"
import { castShadow } from "./drawing/solids"
import { canvas, circle, edge, ellipse, group, rect, repeat } from "./drawing/svg"
import type { Palette } from "./phone/palettes"

/** Products on the right, and the left kept dark and empty for the shop's headline. */
export function banner([night, deep, bright, pale]: Palette, products: string[]): string {
  const backdrop = linear(ACROSS, { 30: night, 100: deep })
  const rings = repeat(4, (ring) =>
    circle(
      [1190, 340, 230 + ring * 78],
      fade(pale, 0.035),
      edge(fade(pale, 0.16 - ring * 0.04), 1.5),
    ),
  )
  return canvas(
    [1600, 640],
    [
      rect([0, 0, 1600, 640, 0], backdrop),
      ellipse([1200, 400, 620, 520], glow(bright, 0.85)),
      rings,
      ...products,
    ],
  )
}

/** Centres a product picture on a point of the banner. */
export function centred(drawing: string, x: number, y: number, scale: number): string {
  return group([drawing], `translate(${x} ${y}) scale(${scale}) translate(-500 -500)`)
}

/** Spreads phones like a hand of cards, each later one on top. */
export function fanned(phones: string[]): string[] {
  return phones.map((phone, index) => {
    const spread = index / (phones.length - 1) - 0.5
    const place = `translate(${1176 + spread * 330} 590) rotate(${spread * 20})`
    return group(
      [castShadow([-30, 0, 370, 770, 60], 26), phone],
      `${place} scale(0.66) translate(-185 -790)`,
    )
  })
}
