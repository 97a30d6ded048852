import { MAX_PICTURE_PIXELS } from "#contract/limits"
import sharp from "sharp"
import { PREVIEW, type PictureSize } from "~/lib/picture-address"

/** WhatsApp is reported to drop a larger preview. */
const MAX_PREVIEW_BYTES = 300_000
const PREVIEW_BOX = { width: 1200, height: 800 }
const PREVIEW_BACKGROUND = "#f4f4f5"

// Results are kept on disk, so libvips's own cache would only hold memory.
sharp.cache(false)

export async function resize(original: Buffer, size: PictureSize): Promise<Buffer> {
  const picture = sharp(original, { limitInputPixels: MAX_PICTURE_PIXELS, autoOrient: true })
  if (size !== PREVIEW) {
    return picture
      .resize({ width: size, height: size * 2, fit: "inside", withoutEnlargement: true })
      .webp({ quality: 75, alphaQuality: 70 })
      .toBuffer()
  }

  picture.resize({ ...PREVIEW_BOX, fit: "inside" }).flatten({ background: PREVIEW_BACKGROUND })
  for (let quality = 85; ; quality -= 20) {
    const jpeg = await picture.clone().jpeg({ quality }).toBuffer()
    if (jpeg.length < MAX_PREVIEW_BYTES || quality <= 20) return jpeg
  }
}
