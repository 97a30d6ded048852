import { MAX_PRODUCT_PICTURE_BYTES } from "#contract/limits"

const TIMEOUT_MS = 15_000

export class PictureError extends Error {
  constructor(readonly status: number) {
    super(`The picture can't be served (${status}).`)
  }
}

export async function fetchOriginal(address: URL): Promise<Buffer> {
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
