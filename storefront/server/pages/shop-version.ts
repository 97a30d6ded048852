const POLL_INTERVAL_MS = 500
const POLL_TIMEOUT_MS = 2000

/** The value that changes with any of the shop's data, or `null` while the backend is down. */
export type ReadVersion = () => string | null

export async function watchShopVersion(backendUrl: string): Promise<ReadVersion> {
  const address = new URL("/shop-version", backendUrl)
  let version: string | null = null

  async function poll(): Promise<void> {
    version = await fetchVersion(address).catch(() => null)
    setTimeout(() => void poll(), POLL_INTERVAL_MS).unref()
  }

  await poll()
  return () => version
}

async function fetchVersion(address: URL): Promise<string | null> {
  const response = await fetch(address, { signal: AbortSignal.timeout(POLL_TIMEOUT_MS) })
  const { version } = (await response.json()) as { version?: string }
  return version ?? null
}
