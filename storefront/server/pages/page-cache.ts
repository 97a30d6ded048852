import type { RequestHandler } from "express"
import { createRequestHandler, type ServerBuild } from "react-router"
import { cacheKey } from "./cache-key"
import type { MakeLoadContext } from "./load-context"
import type { ReadVersion } from "./shop-version"
import { bytesOf, sendPage, storePage, type StoredPage } from "./stored-page"
import { createVersionedCache } from "./versioned-cache"

const MAX_BYTES = 32 * 1024 * 1024

/** Roughly what a page's headers and bookkeeping take. */
const OVERHEAD_BYTES = 2048

export function pageCache(
  publicUrl: string,
  build: ServerBuild,
  readVersion: ReadVersion,
  makeContext: MakeLoadContext,
): RequestHandler {
  const handle = createRequestHandler(build, "production")
  // From the address alone, so no cookie or header can reach a page that others see.
  const render = (address: string): Promise<Response> =>
    handle(new Request(publicUrl + address), makeContext())
  const cached = createVersionedCache<StoredPage>({
    readVersion,
    maxSize: MAX_BYTES,
    sizeOf: (page) => bytesOf(page) + OVERHEAD_BYTES,
    isFailure: (page) => page.status >= 500,
  })

  return async (req, res, next) => {
    const key = req.method === "GET" || req.method === "HEAD" ? cacheKey(req.url) : null
    if (key === null) return next()
    await sendPage(req, res, await cached(key, async () => storePage(await render(key))))
  }
}
