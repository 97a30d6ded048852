import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import type { AcquireLockStepInput } from "@medusajs/medusa/core-flows"
import { PRODUCT_PICTURE } from "#contract/pictures"
import type { FailedPhoto } from "#contract/price-sheet"
import { MAX_PRODUCT_PICTURES, PRODUCT_MESSAGES } from "#contract/product-form"
import { DAY_MS } from "#contract/time"
import { fitInside, readPicture } from "../../domain/products/pictures"
import { OUTBOX, type Job } from "../../modules/outbox"
import { PRICE_SHEETS } from "../../modules/price-sheets"
import type { PhotoJob } from "../../queries/prices/sheets"
import { lockOn, withLock } from "../lock"
import { failJob, type JobKind } from "../outbox"
import { describeConnectionError, requestOutside } from "../outside"
import { saveProduct } from "../products/save-product"
import { findProduct, type Run } from "./outcomes"

const TIMEOUT_MS = 60_000
const MOST_REDIRECTS = 5
const MOST_TRIES = 3
const KEPT_MS = 7 * DAY_MS

/** Held while photos are put on a product, and while a sheet takes that product away. */
export function photoLock(productId: string): AcquireLockStepInput {
  return lockOn(`photos:${productId}`)
}

export async function queuePhotos({ container, sheet }: Run, payload: PhotoJob): Promise<void> {
  const expires_at = new Date(Date.now() + KEPT_MS)
  await container.resolve(OUTBOX).add({ kind: "photos", lane: sheet.id, payload, expires_at })
}

async function download(address: string): Promise<Buffer> {
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  let url = URL.parse(address)
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (!url || !/^https?:$/.test(url.protocol)) failJob("It is no web address.")
    const answer = await requestOutside(url, {
      signal,
      headers: { accept: "image/webp,image/jpeg,image/png,image/*" },
    })
    const { statusCode = 0, headers } = answer
    if (statusCode === 200) return readWithin(answer, PRODUCT_PICTURE.maxBytes)
    answer.destroy()
    if (!headers.location || statusCode < 300 || statusCode >= 400) {
      failJob(`Its server answered HTTP ${statusCode}.`, statusCode < 500 && statusCode !== 429)
    }
    url = URL.parse(headers.location, url.href)
  }
  failJob("It redirects too often.")
}

async function readWithin(stream: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    if ((size += chunk.length) > maxBytes) failJob(`It is larger than ${maxBytes / 2 ** 20} MB.`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** Judged as an upload is. Gives a WebP in Base64. */
async function fetchPicture(url: string): Promise<string> {
  const file = { originalname: "at this address", buffer: await download(url) }
  return readPicture(file, PRODUCT_PICTURE, fitInside).catch(({ message }: Error) =>
    failJob(message),
  )
}

/** Gives the photos that failed. A product that staff have given photos meanwhile keeps those. */
async function addPhotos(
  container: MedusaContainer,
  { lane, payload, attempts }: Job<PhotoJob>,
): Promise<FailedPhoto[]> {
  const { product_id: id, title, photos, position } = payload
  if (!(await findProduct({ container }, id))) return []
  const failed: FailedPhoto[] = []
  const stored = new Map<string, string>()
  const gallery = photos.filter(({ color }) => !color).map(({ url }) => url)
  for (const url of new Set(photos.map((photo) => photo.url))) {
    try {
      if (gallery.indexOf(url) >= MAX_PRODUCT_PICTURES)
        failJob(PRODUCT_MESSAGES.tooMany("pictures", MAX_PRODUCT_PICTURES))
      const file = {
        filename: "picture.webp",
        mimeType: "image/webp",
        content: await fetchPicture(url),
      }
      stored.set(
        url,
        (await container.resolve(Modules.FILE).createFiles({ ...file, access: "public" })).url,
      )
    } catch (error) {
      const reason = describeConnectionError(error as Error)
      if (!(error as { isFinal?: boolean }).isFinal && attempts < MOST_TRIES) failJob(reason, false)
      failed.push({ title, url, reason })
    }
  }

  await withLock(container, photoLock(id), async () => {
    const product = await findProduct({ container }, id)
    if (!product) return
    const photoOf = (color: string): string | undefined =>
      stored.get(photos.find((each) => each.color === color)?.url ?? "")
    const form = {
      ...product,
      images:
        product.images.length > 0
          ? product.images
          : gallery.flatMap((url) => stored.get(url) ?? []),
      colors: product.colors.map((color) => ({
        ...color,
        image: color.image ?? photoOf(color.name) ?? null,
      })),
    }
    await saveProduct(container, { id, revision: product.revision, form })
    const { revision = "" } = (await findProduct({ container }, id)) ?? {}
    await container
      .resolve(PRICE_SHEETS)
      .journal(lane)
      .followRevision(position, product.revision, revision)
  })
  return failed
}

export function photoJobs(container: MedusaContainer): JobKind<PhotoJob> {
  return { run: (job) => addPhotos(container, job), longestPauseSeconds: 3600 }
}
