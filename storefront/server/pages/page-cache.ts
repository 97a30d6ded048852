import type { RequestHandler } from "express"
import { createRequestHandler, type ServerBuild } from "react-router"
import { localeOf, localePath } from "#contract/language"
import { inUrdu } from "../language"
import type { Turns } from "../turns"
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
  turns: Turns,
): RequestHandler {
  const handlers = {
    en: createRequestHandler(build, "production"),
    ur: createRequestHandler(inUrdu(build), "production"),
  }
  // From the address alone, so no cookie or header can reach a page that others see.
  const render = (address: string): Promise<Response> =>
    handlers[localeOf(address)](new Request(publicUrl + address), makeContext())
  const cached = createVersionedCache<StoredPage>({
    readVersion,
    maxSize: MAX_BYTES,
    sizeOf: (page) => bytesOf(page) + OVERHEAD_BYTES,
    isFailure: (page) => page.status >= 500,
  })

  return async (req, res, next) => {
    const key = req.method === "GET" || req.method === "HEAD" ? cacheKey(req.url) : null
    if (key === null) return next()
    const make = async (): Promise<StoredPage> => storePage(await render(key))
    await sendPage(req, res, await cached(key, () => turns.take("pages", make)))
  }
}

/** The pages that are the same for everyone. */
const SHARED_PAGES = new RegExp(
  "^/(|headphones|covers|chargers|other|search|compare|price-drops|cart|checkout" +
    "|phones/(used|new|new/[^/]+)|(categories|pages|products)/[^/]+)$",
)

/** React Router asks for a page's data at its path and `.data`, or `_.data` after a slash. */
const DATA_SUFFIX = /((?<=\/)_)?\.data$/

/** Apps add these to every link, each time with a new value. Only the browser reads a `code`. */
const TRACKING_PARAMETER = /^(utm_\w+|fbclid|gclid|ttclid|igsh|igshid|srsltid|mibextid|code)(=|$)/

/** The address to render and keep a request's answer under, or `null` if it isn't shared. */
export function cacheKey(address: string): string | null {
  const [path = ""] = address.split("?", 1)
  if (path.includes("//") || !SHARED_PAGES.test(localePath(path.replace(DATA_SUFFIX, ""), "en")))
    return null
  const query = address
    .slice(path.length + 1)
    .split("&")
    .filter((parameter) => !TRACKING_PARAMETER.test(parameter))
    .join("&")
  return query ? `${path}?${query}` : path
}
