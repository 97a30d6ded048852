import type { Client, FetchArgs } from "@medusajs/js-sdk"
import type { Answer, Input, Route } from "#contract/calls"
import type { ApiError } from "#contract/errors"
import { locale, LOCALE_HEADER } from "#contract/language"

type Options = Pick<FetchArgs, "signal" | "headers" | "keepalive">

/** `api("GET /store/catalog/{handle}", { params: { handle } })`. For a refusal, see `statusOf`. */
export type Api = <R extends Route>(
  route: R,
  ...input: object extends Input<R> ? [(Input<R> & Options)?] : [Input<R> & Options]
) => Promise<Answer<R>>

/** How an `Api` sends its requests. One may wrap another, as to retry it. */
export type Send = (path: string, init: FetchArgs) => Promise<unknown>

export const PUBLISHABLE_KEY_META = "publishable-key"

const TIMEOUT_MS = 8000
/** A write that is given up on may still happen, so it is waited for longer than a read. */
const WRITE_TIMEOUT_MS = 30_000

const GATEWAY_STATUSES = [502, 503, 504]
const PAUSES_MS = [200, 400, 800, 1600]

export function createApi(send: Send): Api {
  function call(
    route: Route,
    input: FetchArgs & { params?: Record<string, string> } = {},
  ): unknown {
    const { params = {}, ...init } = input
    const [method, pattern = ""] = route.split(" ")
    const path = pattern.replace(/{(\w+)}/, (_, name: string) =>
      encodeURIComponent(params[name] ?? ""),
    )
    return send(path, { ...init, method })
  }
  return call as Api
}

let client: Client | undefined

/** The first screen needs no call, so the SDK is fetched with the first one. */
const sendOnce: Send = async (path, init) => {
  const { createSdkClient, fetchWithErrorBody } = await import("./sdk-client")
  const key = document.querySelector<HTMLMetaElement>(`meta[name="${PUBLISHABLE_KEY_META}"]`)
  client ??= createSdkClient(location.origin, key?.content)
  return fetchWithErrorBody(client, path, { ...init, headers: withLocale(init.headers) })
}

export function withLocale(headers: FetchArgs["headers"]): FetchArgs["headers"] {
  return locale() === "en" ? headers : { ...headers, [LOCALE_HEADER]: locale() }
}

/** Waits out a restart of the backend. */
export const sendRetrying: Send = (path, init) => {
  const timeout = init.method === "GET" ? TIMEOUT_MS : WRITE_TIMEOUT_MS
  return retryGatewayErrors(() => sendOnce(path, { signal: timeoutSignal(timeout), ...init }))
}

export const browserApi = createApi(sendOnce)
export const retryingApi = createApi(sendRetrying)

/** The HTTP status of a refusal, or `undefined` when no answer came. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && "status" in error && typeof error.status === "number"
    ? error.status
    : undefined
}

/** What the shop answered in a refusal. Empty when no answer came. */
export function errorBodyOf(error: unknown): Partial<ApiError> {
  return (error instanceof Error && error.cause) || {}
}

/** For a refusal that didn't come through the SDK, in the same shape. */
export function refusal(status: number | undefined, body: unknown): Error {
  const { message } = (body ?? {}) as Partial<ApiError>
  return Object.assign(new Error(message), { status, cause: body })
}

/** Ends a request that mobile data has left hanging. `AbortSignal.timeout` needs Chrome 103. */
export function timeoutSignal(timeoutMs = TIMEOUT_MS): AbortSignal {
  const controller = new AbortController()
  setTimeout(() => controller.abort(), timeoutMs)
  return controller.signal
}

export async function retryGatewayErrors<Result>(call: () => Promise<Result>): Promise<Result> {
  for (const pause of PAUSES_MS) {
    try {
      return await call()
    } catch (error) {
      if (!GATEWAY_STATUSES.includes(statusOf(error) ?? 0)) throw error
      await new Promise((resume) => setTimeout(resume, pause))
    }
  }
  return call()
}
