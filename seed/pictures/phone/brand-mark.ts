import type { BrandHandle } from "#contract/taxonomy"
import {
  siApple,
  siGoogle,
  siHonor,
  siHuawei,
  siOppo,
  siSamsung,
  siVivo,
  siXiaomi,
} from "simple-icons"
import { contrast } from "../drawing/paint"
import { path } from "../drawing/svg"
import { WIDTH } from "./design"

const ICON_SIZE = 24

const MARKS: Partial<Record<BrandHandle, { d: string; size: number; y: number }>> = {
  iphone: { d: siApple.path, size: 84, y: 385 },
  "google-pixel": { d: siGoogle.path, size: 54, y: 410 },
  samsung: { d: siSamsung.path, size: 116, y: 660 },
  honor: { d: siHonor.path, size: 100, y: 660 },
  huawei: { d: siHuawei.path, size: 56, y: 650 },
  oppo: { d: siOppo.path, size: 92, y: 660 },
  redmi: { d: siXiaomi.path, size: 40, y: 660 },
  vivo: { d: siVivo.path, size: 86, y: 660 },
}

export function brandMark(brand: BrandHandle, hex: string): string {
  const mark = MARKS[brand]
  if (!mark) return ""
  const { d, size, y } = mark
  const transform = `translate(${(WIDTH - size) / 2} ${y - size / 2}) scale(${size / ICON_SIZE})`
  return path(d, contrast(hex, 0.26), { transform })
}
