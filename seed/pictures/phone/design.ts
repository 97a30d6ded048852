import type { BrandHandle } from "#contract/taxonomy"
import { metal, shade } from "../drawing/paint"
import { edge, inset, rect, type Box } from "../drawing/svg"
import type { CameraLayout } from "./camera-layouts"
import type { Wallpaper } from "./wallpapers"

export const WIDTH = 370
export const HEIGHT = 770

export const BUILDS = {
  iphone: { corner: 62, bezel: 14, chin: 0, cutout: "island" },
  notched: { corner: 58, bezel: 16, chin: 0, cutout: "notch" },
  rounded: { corner: 62, bezel: 13, chin: 0, cutout: "hole" },
  flagship: { corner: 50, bezel: 11, chin: 0, cutout: "hole" },
  squared: { corner: 14, bezel: 10, chin: 0, cutout: "hole" },
  midrange: { corner: 44, bezel: 13, chin: 6, cutout: "hole" },
  budget: { corner: 42, bezel: 15, chin: 14, cutout: "drop" },
} as const

type Build = keyof typeof BUILDS

export type Finish = "satin" | "gloss" | "ripple" | "leather"

/** What a model looks like, whatever its colour. */
export type PhoneDesign = readonly [Build, CameraLayout, Finish, Wallpaper]

export interface PhoneLook {
  brand: BrandHandle
  design: PhoneDesign
  hex: string
}

export function bodyOf(build: Build): Box {
  return [0, 0, WIDTH, HEIGHT, BUILDS[build].corner]
}

/** The metal edge of a face. An outline, since filling what the face then hides takes time. */
export function rim(body: Box, hex: string): string {
  return (
    rect(inset(body, 4), "none", edge(metal(hex), 8)) +
    rect(body, "none", edge(shade(hex, -0.42), 1))
  )
}
