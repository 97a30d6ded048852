import { DIAGONAL, DOWN, fade, glow, linear, mix, radial } from "../drawing/paint"
import { circle, edge, path, rect, repeat, type Disc } from "../drawing/svg"
import { paletteNear, PALETTES, type Palette } from "./palettes"

function sky(top: string, bottom: string): string {
  return (
    rect([0, 0, 370, 770, 0], bottom) +
    rect([0, 0, 370, 520, 0], linear(DOWN, { 0: top, 100: bottom }))
  )
}

function silk([night, deep, bright, pale]: Palette): string {
  const folds = repeat(5, (fold) => {
    const y = 210 + fold * 98
    const d = `M-10 ${y + 150}C${90 + fold * 22} ${y + 190} ${170 - fold * 14} ${y - 40} 380 ${y - 30}V${y + 330}H-10Z`
    const crest = mix(pale, bright, fold / 5)
    const fill = linear(66, { 10: crest, 32: bright, 58: deep, 88: night })
    return path(d, fill, edge(fade(pale, 0.5), 1.2))
  })
  return sky(night, deep) + folds
}

function orbs([night, deep, bright, pale]: Palette): string {
  const sphere = radial({ 0: night, 52: deep, 84: bright, 100: pale }, [0.62, 0.74, 0.76])
  const spheres: Disc[] = [
    [300, 420, 170],
    [96, 640, 220],
    [74, 318, 44],
  ]
  const rim = edge(fade(pale, 0.45), 1)
  return sky(night, deep) + spheres.map((disc) => circle(disc, sphere, rim)).join("")
}

function dunes([night, deep, bright, pale]: Palette): string {
  const dusk = linear(DOWN, { 0: night, 42: deep, 76: bright, 100: pale })
  const ridges = repeat(5, (ridge) => {
    const y = 450 + ridge * 62
    const tilt = ridge % 2 ? 44 : -44
    const d = `M0 ${y - tilt}C110 ${y - tilt - 60} 210 ${y + 50} 370 ${y + tilt * 0.6}V${y + 170}H0Z`
    const crest = mix(mix(bright, deep, 0.3 + ridge / 6), night, ridge / 9)
    return path(d, linear(DOWN, { 0: crest, 100: mix(deep, night, 0.2 + ridge / 5) }))
  })
  const sun = circle([236, 396, 150], glow(pale, 0.8)) + circle([236, 396, 44], "#fffdf6")
  return rect([0, 0, 370, 520, 0], dusk) + sun + ridges
}

function bloom([night, deep, bright, pale]: Palette): string {
  const petal = "M0 0C-120-110-90-300 0-390 90-300 120-110 0 0Z"
  const fill = linear(DOWN + 14, { 0: pale, 26: bright, 66: deep, 100: night })
  const petals = repeat(12, (index) => {
    const size = 1.12 - Math.floor(index / 4) * 0.27
    const turn = -84 + (index % 4) * 30 + Math.floor(index / 4) * 12
    const transform = `translate(290 720) rotate(${turn}) scale(${size})`
    return path(petal, fill, { transform, ...edge(fade(pale, 0.4), 1.2) })
  })
  return sky(night, mix(night, deep, 0.7)) + petals
}

function facets([night, deep, bright, pale]: Palette): string {
  const fill = linear(DIAGONAL, { 0: pale, 18: bright, 50: deep, 85: night })
  const tiles = repeat(5, (tile) => {
    const transform = `translate(${150 + tile * 22} ${240 + tile * 98}) rotate(${30 + tile * 8})`
    return rect([0, 0, 400, 400, 64], fill, { transform, ...edge(fade(pale, 0.55), 1.2) })
  })
  return sky(night, deep) + tiles
}

const WALLPAPERS = {
  silk: { draw: silk, onNeutral: PALETTES.ember },
  orbs: { draw: orbs, onNeutral: PALETTES.ocean },
  dunes: { draw: dunes, onNeutral: PALETTES.violet },
  bloom: { draw: bloom, onNeutral: PALETTES.rose },
  facets: { draw: facets, onNeutral: PALETTES.lagoon },
}

export type Wallpaper = keyof typeof WALLPAPERS

export function wallpaper(name: Wallpaper, hex: string): string {
  const { draw, onNeutral } = WALLPAPERS[name]
  return draw(paletteNear(hex) ?? onNeutral)
}
