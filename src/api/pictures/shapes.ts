import { SLIDE_SIZE } from "#contract/carousel"
import { MAX_PICTURE_SIDE } from "#contract/pictures"
import type { Shape } from "./read-picture"

const AVATAR_SIDE = 256
const SLIDE_RATIO = SLIDE_SIZE.width / SLIDE_SIZE.height

/** The share of a banner that may be cut off to make it fill its box. */
const MAX_CROP = 0.06

export const whole: Shape = (picture) =>
  picture.resize(MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, { fit: "inside", withoutEnlargement: true })

export const avatar: Shape = (picture) => picture.resize(AVATAR_SIDE, AVATAR_SIDE)

/** A banner has words up to its edges, so one of another shape stands whole on a blur of itself. */
export const banner: Shape = async (picture, size) => {
  const height = Math.min(
    SLIDE_SIZE.height,
    Math.ceil(Math.max(size.height, size.width / SLIDE_RATIO)),
  )
  const width = Math.round(height * SLIDE_RATIO)
  picture.flatten({ background: "white" })
  const misfit = Math.abs(Math.log(size.width / size.height / SLIDE_RATIO))
  if (misfit <= MAX_CROP) return picture.resize(width, height)

  const { default: sharp } = await import("sharp")
  const input = await picture
    .resize(width, height, { fit: "inside" })
    .png({ compressionLevel: 0 })
    .toBuffer()
  const blur = await sharp(input).resize(100, 40).blur(5).linear(0.8).toBuffer()
  return sharp(blur).resize(width, height).composite([{ input }])
}
