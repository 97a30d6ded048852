import type { Client, FetchArgs } from "@medusajs/js-sdk"

/** Calls the backend. A refusal is thrown as the SDK's `FetchError`: see `statusOf`. */
export type Api = <Answer>(path: string, init?: FetchArgs) => Promise<Answer>

export const PUBLISHABLE_KEY_META = "publishable-key"

let client: Client | undefined

/** The first screen needs no call, so the SDK is fetched with the first one. */
export async function browserApi<Answer>(path: string, init?: FetchArgs): Promise<Answer> {
  const { createSdkClient } = await import("./sdk-client")
  const key = document.querySelector<HTMLMetaElement>(`meta[name="${PUBLISHABLE_KEY_META}"]`)
  client ??= createSdkClient(location.origin, key?.content)
  return client.fetch<Answer>(path, init)
}

/** The HTTP status of a refusal, or `undefined` when no answer came. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && "status" in error && typeof error.status === "number"
    ? error.status
    : undefined
}
