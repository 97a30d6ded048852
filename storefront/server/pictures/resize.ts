import { MAX_PICTURE_PIXELS } from "#contract/limits"
import sharp, { type Sharp } from "sharp"
import { FEED, ICON, PREVIEW, type PictureSize } from "~/lib/picture-address"
import { previewCard } from "./preview-card"

/** WhatsApp is reported to drop a larger preview. */
const MAX_PREVIEW_BYTES = 300_000
const PREVIEW_BOX = { width: 1200, height: 800 }
const PREVIEW_BACKGROUND = "#f4f4f5"

// Results are kept on disk, so libvips's own cache would only hold memory.
sharp.cache(false)

export const formatOf = (size: PictureSize): string =>
  size === ICON ? "png" : typeof size === "number" ? "webp" : "jpeg"

/** `title` is written on a preview. */
export async function resize(original: Buffer, size: PictureSize, title?: string): Promise<Buffer> {
  const picture = sharp(original, { limitInputPixels: MAX_PICTURE_PIXELS, autoOrient: true })
  if (size === PREVIEW) return preview(picture, title)
  if (size === FEED) return square(picture, 800).jpeg({ quality: 85 }).toBuffer()
  if (size === ICON) return square(picture, 512).png({ palette: true }).toBuffer()
  return picture
    .resize({ width: size, height: size * 2, fit: "inside", withoutEnlargement: true })
    .webp({ quality: 75, alphaQuality: 70 })
    .toBuffer()
}

function square(picture: Sharp, side: number): Sharp {
  const background = "#ffffff"
  return picture.resize(side, side, { fit: "contain", background }).flatten({ background })
}

async function preview(photo: Sharp, title?: string): Promise<Buffer> {
  const picture = title
    ? await previewCard(photo, title, PREVIEW_BACKGROUND)
    : photo.resize({ ...PREVIEW_BOX, fit: "inside" }).flatten({ background: PREVIEW_BACKGROUND })
  for (let quality = 85; ; quality -= 20) {
    const jpeg = await picture.clone().jpeg({ quality }).toBuffer()
    if (jpeg.length < MAX_PREVIEW_BYTES || quality <= 20) return jpeg
  }
}
