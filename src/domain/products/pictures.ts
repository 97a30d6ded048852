import type { FileTypeResult } from "file-type"
import type { Sharp } from "sharp"
import { SLIDE_PICTURE, SLIDE_SIZE } from "#contract/carousel"
import { MAX_PICTURE_PIXELS } from "#contract/limits"
import { MAX_PICTURE_SIDE, type PictureRules } from "#contract/pictures"
import { SLIDE_RATIO } from "#contract/shop"
import { invalid } from "../../errors"

const READABLE = ["jpg", "png", "apng", "webp", "gif", "avif", "tif"]
const DAMAGED = /* i18n */ "This image is damaged. Please select another."

export type Upload = Pick<Express.Multer.File, "originalname" | "buffer">

type Size = Record<"width" | "height", number>

/** Fits an upright picture of this size to its use. */
type Resize = (picture: Sharp, size: Size) => Promise<Sharp> | Sharp

/**
 * Judges a file by its content alone, and gives a WebP in base64. Only the pixels are carried over,
 * so neither the camera's location nor anything hidden in the file is stored.
 */
export async function readPicture(
  file: Upload | undefined,
  rules: PictureRules,
  shape: Resize,
): Promise<string> {
  const { originalname: name = "", buffer = Buffer.alloc(0) } = file ?? {}
  const refuse = (cause: string): never => invalid((rules.label?.(name) ?? "") + cause)

  const format = (await formatOf(buffer)) ?? invalid(rules.notAnImage(name))
  if (!READABLE.includes(format.ext)) {
    const cause = `${format.ext.toUpperCase()} files can't be read.`
    if (format.mime.startsWith("image/")) refuse(`${cause} Please select a JPEG or a PNG.`)
    invalid(`${cause} ${rules.notAnImage(name)}`)
  }

  const { default: sharp } = await import("sharp")
  // Some phones' cameras write JPEGs that draw a warning, and are whole.
  const picture = sharp(buffer, { limitInputPixels: false, autoOrient: true, failOn: "error" })
  const { autoOrient: size } = await picture.metadata().catch(() => refuse(DAMAGED))
  if (size.width * size.height > MAX_PICTURE_PIXELS) {
    refuse(`This image is too large: ${size.width} × ${size.height} pixels.`)
  }
  try {
    const shaped = await shape(picture, size)
    return (await shaped.webp({ quality: 90, effort: 2 }).toBuffer()).toString("base64")
  } catch {
    return refuse(DAMAGED)
  }
}

async function formatOf(content: Buffer): Promise<FileTypeResult | undefined> {
  const { fileTypeFromBuffer } = await import("file-type")
  const format = await fileTypeFromBuffer(content).catch(() => undefined)
  if (format && format.ext !== "xml") return format
  // An SVG has no signature, only its first element.
  const firstElement = /<([a-z]+)/i.exec(content.toString("utf8", 0, 1000))?.[1]
  return firstElement === "svg" ? { ext: "svg", mime: "image/svg+xml" } : format
}

const AVATAR_SIDE = 256

/** The share of a banner that may be cut off to make it fill its box. */
const MAX_CROP = 0.06

export const fitInside: Resize = (picture) =>
  picture.resize(MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, { fit: "inside", withoutEnlargement: true })

export const cropToAvatar: Resize = (picture) => picture.resize(AVATAR_SIDE, AVATAR_SIDE)

export interface SlidePicture {
  /** A WebP in base64. */
  picture: string
  ratio: number
}

export async function readSlide(file: Upload | undefined): Promise<SlidePicture> {
  let ratio = SLIDE_RATIO
  const picture = await readPicture(file, SLIDE_PICTURE, (upload, size) => {
    // Rounded up, so that showing this much of the slide never cuts the upload.
    if (!fillsSlide(size)) ratio = Math.ceil((size.width / size.height) * 100) / 100
    return fitToSlide(upload, size)
  })
  return { picture, ratio }
}

function fillsSlide({ width, height }: Size): boolean {
  return Math.abs(Math.log(width / height / SLIDE_RATIO)) <= MAX_CROP
}

/** A banner has words up to its edges, so one of another shape stands whole on its main colour. */
const fitToSlide: Resize = async (picture, size) => {
  const height = Math.min(
    SLIDE_SIZE.height,
    Math.ceil(Math.max(size.height, size.width / SLIDE_RATIO)),
  )
  const width = Math.round(height * SLIDE_RATIO)
  picture.flatten({ background: "white" })
  if (fillsSlide(size)) return picture.resize(width, height)

  const { dominant: background } = await picture.stats()
  return picture.resize(width, height, { fit: "contain", background })
}
