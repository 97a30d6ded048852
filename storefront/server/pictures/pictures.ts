import type { StorefrontSettings } from "#contract/environment"
import type { RequestHandler } from "express"
import path from "node:path"
import { fetchProduct } from "~/features/shop/product-query"
import type { Api } from "~/lib/api"
import {
  FEED,
  ICON,
  isOwnFile,
  PICTURE_WIDTHS,
  PREVIEW,
  type PictureSize,
} from "~/lib/picture-address"
import { refuse } from "../errors"
import { openDiskCache } from "./disk-cache"
import { fetchOriginal, PictureError } from "./original"
import { formatOf, resize } from "./resize"

const MAX_CACHE_BYTES = 512 * 1024 * 1024
const SIZES: PictureSize[] = [...PICTURE_WIDTHS, PREVIEW, FEED, ICON]

type PictureSettings = Pick<
  StorefrontSettings,
  "GADGETHUB_DATA" | "GADGETHUB_BACKEND_URL" | "S3_FILE_URL"
>

/** `GET /img?src=…&w=…`. An upload never changes under its name, so only a product's name can expire. */
export async function pictures(settings: PictureSettings, api: Api): Promise<RequestHandler> {
  const folder = path.join(settings.GADGETHUB_DATA, "cache/pictures")
  const cached = await openDiskCache(folder, MAX_CACHE_BYTES)

  return async (req, res) => {
    const { src, w, product } = req.query
    const size = SIZES.find((known) => String(known) === w)
    if (!size) return refuse(res, 400, `w must be one of ${SIZES.join(", ")}.`)
    if (typeof src !== "string" || !isOwnFile(src, settings.S3_FILE_URL ?? null)) {
      return refuse(res, 400, "src must be one of the shop's own files.")
    }

    const named = size === PREVIEW && typeof product === "string"
    const title = named ? await titleOf(api, product, src) : undefined
    const picture = await cached([size, src, title].filter(Boolean).join(" "), async () => {
      const original = await fetchOriginal(new URL(src, settings.GADGETHUB_BACKEND_URL))
      return resize(original, size, title).catch(() => Promise.reject(new PictureError(422)))
    })
    res.set("Cache-Control", named ? "public, max-age=3600" : "public, max-age=31536000, immutable")
    res.type(formatOf(size)).send(picture)
  }
}

/** Only a product's own name is written, and only on its own picture. */
async function titleOf(api: Api, handle: string, src: string): Promise<string | undefined> {
  const product = await fetchProduct(api, handle).catch(() => undefined)
  const own = product?.images.includes(src) || product?.colors.some(({ image }) => image === src)
  return own ? product?.title : undefined
}
