import { MedusaError } from "@medusajs/framework/utils"
import { ACCOUNT_MESSAGES } from "#contract/account"
import { MAX_PICTURE_PIXELS } from "#contract/limits"

const SIZE = 256
const PHOTO_FORMATS = ["jpeg", "png", "webp", "gif", "heif", "tiff"]

/** A square WebP, upright and without the camera's metadata. The file is judged by content alone. */
export async function toAvatar(file: Buffer): Promise<Buffer> {
  const { default: sharp } = await import("sharp")
  const refuse = (message: string = ACCOUNT_MESSAGES.avatarNotAnImage): never => {
    throw new MedusaError(MedusaError.Types.INVALID_DATA, message)
  }
  if (file.length === 0) refuse()

  const picture = sharp(file, { limitInputPixels: false, autoOrient: true })
  const { format, compression, width, height } = await picture.metadata().catch(() => refuse())
  if (!PHOTO_FORMATS.includes(format)) refuse()
  if (compression === "hevc") refuse("HEIC photos can't be read. Please select a JPEG or a PNG.")
  if (width * height > MAX_PICTURE_PIXELS)
    refuse(`This image is too large: ${width} × ${height} pixels.`)
  return picture
    .resize(SIZE, SIZE)
    .webp()
    .toBuffer()
    .catch(() => refuse("This image is damaged. Please select another."))
}
