import path from "node:path"
import type { RequestHandler } from "express"
import type { StorefrontSettings } from "#contract/environment"
import { MAX_PRODUCT_PICTURE_BYTES } from "#contract/limits"
import { fetchProduct } from "../../app/entities/product/queries"
import type { Api } from "../../app/lib/api"
import {
  FEED,
  ICON,
  isOwnFile,
  PICTURE_WIDTHS,
  PREVIEW,
  type PictureSize,
} from "../../app/lib/picture-address"
import { refuse } from "../errors"
import type { Turns } from "../turns"
import { openDiskCache } from "./disk-cache"
import { formatOf, resize } from "./resize"

const MAX_CACHE_BYTES = 512 * 1024 * 1024
const SIZES: PictureSize[] = [...PICTURE_WIDTHS, PREVIEW, FEED, ICON]

type PictureSettings = Pick<
  StorefrontSettings,
  "GADGETHUB_DATA" | "PUBLIC_URL" | "GADGETHUB_BACKEND_URL" | "S3_FILE_URL"
>

/** `GET /img?src=…&w=…`. An upload never changes under its name, so only a product's name can expire. */
export async function pictures(
  settings: PictureSettings,
  api: Api,
  turns: Turns,
): Promise<RequestHandler> {
  const folder = path.join(settings.GADGETHUB_DATA, "cache/pictures")
  const cached = await openDiskCache(folder, MAX_CACHE_BYTES)

  return async (req, res) => {
    const { src: address, w, product } = req.query
    // Medusa's routes give an upload's whole address.
    const src =
      typeof address === "string" && address.replace(`${settings.PUBLIC_URL}/static/`, "/static/")
    const size = SIZES.find((known) => String(known) === w)
    if (!size) return refuse(res, 400, `w must be one of ${SIZES.join(", ")}.`)
    if (!src || !isOwnFile(src, settings.S3_FILE_URL ?? null)) {
      return refuse(res, 400, "src must be one of the shop's own files.")
    }

    const named = size === PREVIEW && typeof product === "string"
    const title = named ? await titleOf(api, product, src) : undefined
    const square = typeof size === "number" && "square" in req.query
    const picture = await cached(
      [size, square && "square", src, title].filter(Boolean).join(" "),
      () =>
        turns.take("pictures", async () => {
          const original = await fetchOriginal(new URL(src, settings.GADGETHUB_BACKEND_URL))
          return resize(original, size, { title, square }).catch(() =>
            Promise.reject(new PictureError(422)),
          )
        }),
    )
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

const TIMEOUT_MS = 15_000

class PictureError extends Error {
  constructor(readonly status: number) {
    super(`The picture can't be served (${status}).`)
  }
}

async function fetchOriginal(address: URL): Promise<Buffer> {
  // A redirect could lead away from the shop's own files.
  const init = { redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) } as const
  const response = await fetch(address, init).catch(() => null)
  if (!response?.ok || !response.body) {
    await response?.body?.cancel()
    throw new PictureError(response && response.status < 500 ? 404 : 503)
  }

  const chunks: Uint8Array[] = []
  let length = 0
  for await (const chunk of response.body) {
    length += chunk.length
    if (length > MAX_PRODUCT_PICTURE_BYTES) throw new PictureError(422)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
