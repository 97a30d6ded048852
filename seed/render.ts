import sharp from "sharp"
import type { DemoPicture } from "./types"

// A shop draws every picture at its first start. Encoding transparency is the slowest step, and
// takes a fraction of the time at an `alphaQuality` of 70 or less, which keeps 16 levels of it.
const WEBP = { quality: 90, alphaQuality: 70, effort: 1 }

export function renderPicture(picture: DemoPicture): Promise<Buffer> {
  return sharp(Buffer.from(picture.svg())).webp(WEBP).toBuffer()
}
