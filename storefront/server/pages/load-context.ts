import type { StorefrontSettings } from "#contract/environment"
import type { FetchArgs } from "@medusajs/js-sdk"
import { RouterContextProvider } from "react-router"
import { createSdkClient } from "~/lib/sdk-client"
import { serverContext } from "~/lib/server-context"
import type { ReadVersion } from "./shop-version"
import { createVersionedCache } from "./versioned-cache"

const BACKEND_TIMEOUT_MS = 15_000
const MAX_CACHED_READS_SIZE = 1_000_000

/** `headers` go with each of that request's calls to the backend. */
export type MakeLoadContext = (headers?: Record<string, string>) => RouterContextProvider

export function loadContexts(
  settings: StorefrontSettings,
  readVersion: ReadVersion,
): MakeLoadContext {
  const site = {
    publicUrl: settings.PUBLIC_URL,
    publishableKey: settings.GADGETHUB_PUBLISHABLE_KEY,
    fileUrl: settings.S3_FILE_URL ?? null,
  }
  const client = createSdkClient(settings.GADGETHUB_BACKEND_URL, site.publishableKey)
  const cached = createVersionedCache<unknown>({
    readVersion,
    maxSize: MAX_CACHED_READS_SIZE,
    sizeOf: (answer) => JSON.stringify(answer).length,
  })

  function call<Answer>(path: string, init?: FetchArgs): Promise<Answer> {
    const signal = init?.signal ?? AbortSignal.timeout(BACKEND_TIMEOUT_MS)
    return client.fetch(path, { ...init, signal })
  }

  function readCached<Answer>(path: string): Promise<Answer> {
    return cached(path, () => call(path)) as Promise<Answer>
  }

  return (headers) => {
    const context = new RouterContextProvider()
    context.set(serverContext, {
      site,
      readCached,
      api: (path, init) => call(path, { ...init, headers: { ...headers, ...init?.headers } }),
    })
    return context
  }
}
