import type { RequestHandler } from "express"
import PQueue from "p-queue"

const POLL_INTERVAL_MS = 500
const POLL_TIMEOUT_MS = 2000

/** The value that changes with any of the shop's data, or `null` while the backend is down. */
export type ReadVersion = () => string | null

interface ShopVersion {
  readVersion: ReadVersion
  /** Asks at once when staff have written through this server. */
  afterWrites: RequestHandler
}

export async function watchShopVersion(backendUrl: string): Promise<ShopVersion> {
  const address = new URL("/shop-version", backendUrl)
  let version: string | null = null
  // One at a time, so that an older answer never comes last.
  const asking = new PQueue({ concurrency: 1 })

  async function ask(): Promise<void> {
    if (asking.size > 0) return
    await asking.add(async () => (version = await fetchVersion(address).catch(() => null)))
  }

  async function poll(): Promise<void> {
    await ask()
    setTimeout(() => void poll(), POLL_INTERVAL_MS).unref()
  }

  await poll()
  return {
    readVersion: () => version,
    afterWrites(req, res, next) {
      if (req.method !== "GET" && req.path.startsWith("/admin/"))
        res.once("finish", () => res.statusCode < 300 && void ask())
      next()
    },
  }
}

async function fetchVersion(address: URL): Promise<string | null> {
  const response = await fetch(address, { signal: AbortSignal.timeout(POLL_TIMEOUT_MS) })
  const { version } = (await response.json()) as { version?: string }
  return version ?? null
}
