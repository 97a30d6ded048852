import type { StorefrontSettings } from "#contract/environment"
import type { RequestHandler } from "express"
import path from "node:path"
import { isOwnFile, PICTURE_WIDTHS, PREVIEW, type PictureSize } from "~/lib/picture-address"
import { refuse } from "../errors"
import { openDiskCache } from "./disk-cache"
import { fetchOriginal, PictureError } from "./original"
import { resize } from "./resize"

const MAX_CACHE_BYTES = 512 * 1024 * 1024
const SIZES: PictureSize[] = [...PICTURE_WIDTHS, PREVIEW]

type PictureSettings = Pick<
  StorefrontSettings,
  "GADGETHUB_DATA" | "GADGETHUB_BACKEND_URL" | "S3_FILE_URL"
>

/** `GET /img?src=…&w=…`. An upload never changes under its name, so the answer never expires. */
export async function pictures(settings: PictureSettings): Promise<RequestHandler> {
  const folder = path.join(settings.GADGETHUB_DATA, "cache/pictures")
  const cached = await openDiskCache(folder, MAX_CACHE_BYTES)

  return async (req, res) => {
    const { src, w } = req.query
    const size = SIZES.find((known) => String(known) === w)
    if (!size) return refuse(res, 400, `w must be one of ${SIZES.join(", ")}.`)
    if (typeof src !== "string" || !isOwnFile(src, settings.S3_FILE_URL ?? null)) {
      return refuse(res, 400, "src must be one of the shop's own files.")
    }

    const picture = await cached(`${size} ${src}`, async () => {
      const original = await fetchOriginal(new URL(src, settings.GADGETHUB_BACKEND_URL))
      return resize(original, size).catch(() => Promise.reject(new PictureError(422)))
    })
    res.set("Cache-Control", "public, max-age=31536000, immutable")
    res.type(size === PREVIEW ? "jpeg" : "webp").send(picture)
  }
}
