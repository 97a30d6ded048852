import { RouterContextProvider } from "react-router"
import type { StorefrontSettings } from "#contract/environment"
import { locale } from "#contract/language"
import { createApi, withLocale, type Send } from "~/lib/api"
import { serverContext } from "../../app/lib/loaders"
import { createSdkClient } from "../../app/lib/sdk-client"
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

  const send: Send = (path, init) =>
    client.fetch(path, {
      ...init,
      headers: withLocale(init.headers),
      signal: init.signal ?? AbortSignal.timeout(BACKEND_TIMEOUT_MS),
    })
  const readCached = createApi((path, init) =>
    cached(`${locale()} ${path}`, () => send(path, init)),
  )

  return (headers) => {
    const context = new RouterContextProvider()
    context.set(serverContext, {
      site,
      readCached,
      api: createApi((path, init) =>
        send(path, { ...init, headers: { ...headers, ...init.headers } }),
      ),
    })
    return context
  }
}
