import sharp from "sharp"
import type { DemoPicture } from "./types"

// A shop draws every picture at its first start, and more effort saves few bytes for much time.
const WEBP = { quality: 88, alphaQuality: 80, effort: 0 }

export function renderPicture(picture: DemoPicture): Promise<Buffer> {
  return sharp(Buffer.from(picture.svg())).webp(WEBP).toBuffer()
}
