import { ACROSS, fade, glow, linear, mix } from "./drawing/paint"
import { canvas, circle, edge, ellipse, group, rect, repeat } from "./drawing/svg"
import type { Palette } from "./phone/palettes"

/** Products on the right, and the left kept dark and empty for the shop's headline. */
export function banner([night, deep, bright, pale]: Palette, products: string[]): string {
  const backdrop = linear(ACROSS, { 0: night, 38: mix(night, deep, 0.22), 100: deep })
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
    const step = index - (phones.length - 1) / 2
    return group(
      [phone],
      `translate(${1170 + step * 74} 1000) rotate(${step * 8}) scale(0.72) translate(-185 -1280)`,
    )
  })
}
