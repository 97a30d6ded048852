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

interface Options {
  /** Written on a preview. */
  title?: string
  /** Makes a photo fill a square. */
  square?: boolean
}

export async function resize(
  original: Buffer,
  size: PictureSize,
  options: Options = {},
): Promise<Buffer> {
  const picture = sharp(original, { limitInputPixels: MAX_PICTURE_PIXELS, autoOrient: true })
  if (size === PREVIEW) return preview(picture, options.title)
  if (size === FEED) return square(picture, 800).jpeg({ quality: 85 }).toBuffer()
  if (size === ICON) return square(picture, 512).png({ palette: true }).toBuffer()
  const fitted = options.square
    ? await fillSquare(picture, size)
    : picture.resize({ width: size, height: size * 2, fit: "inside", withoutEnlargement: true })
  return fitted.webp({ quality: 75, alphaQuality: 70 }).toBuffer()
}

/** The share of a photo's length that may be cut off, half from each end. */
const MAX_CROP = 0.12

/** Turns the white around a product into the grey of the boxes beside it. */
const SURFACE_SHADE = 0xf4 / 0xff

const CUT_OUT_MARGIN = 0.08

/** A photo stands on the boxes' grey, and loses only its very ends. A cut-out gets a margin. */
async function fillSquare(picture: Sharp, size: number): Promise<Sharp> {
  const { autoOrient, hasAlpha } = await picture.metadata()
  if (hasAlpha && !(await picture.stats()).isOpaque) {
    const margin = Math.round(size * CUT_OUT_MARGIN)
    const inner = size - 2 * margin
    const background = "#0000"
    return picture
      .resize(inner, inner, { fit: "contain", background })
      .extend({ top: margin, bottom: margin, left: margin, right: margin, background })
  }

  const { width: fullWidth, height: fullHeight } = autoOrient
  const kept = Math.ceil(
    Math.max(Math.min(fullWidth, fullHeight), Math.max(fullWidth, fullHeight) * (1 - MAX_CROP)),
  )
  const [width, height] = [Math.min(fullWidth, kept), Math.min(fullHeight, kept)]
  const side = Math.min(size, kept)
  return picture
    .extract({ left: (fullWidth - width) >> 1, top: (fullHeight - height) >> 1, width, height })
    .removeAlpha()
    .resize(side, side, { fit: "contain", background: "white" })
    .linear(SURFACE_SHADE)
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
