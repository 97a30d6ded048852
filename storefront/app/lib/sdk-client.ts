import { Client, type FetchArgs } from "@medusajs/js-sdk"

interface Listening {
  onRefusal?: (response: Response) => void
}

export function createSdkClient(baseUrl: string, publishableKey: string | undefined): Client {
  if (typeof window !== "undefined") {
    hideUnreadableStorage()
    reportRefusals()
  }
  return new Client({ baseUrl, publishableKey, auth: { type: "session" } })
}

/** The SDK's error has only a refusal's message. This adds the whole body, as its `cause`. */
export async function fetchWithErrorBody(
  client: Client,
  path: string,
  init: FetchArgs,
): Promise<unknown> {
  let body: Promise<unknown> | undefined
  const listening: Listening = {
    onRefusal: (response) => void (body = response.json().catch(() => {})),
  }
  // The browser writes a form's type, with its boundary.
  const headers = {
    ...init.headers,
    ...(init.body instanceof FormData && { "content-type": null }),
  }
  try {
    return await client.fetch(path, { ...init, ...listening, headers })
  } catch (error) {
    throw body ? Object.assign(error as Error, { cause: await body }) : error
  }
}

/** The SDK has no hook for a response, and passes a call's options on to the global `fetch`. */
function reportRefusals(): void {
  const browsersFetch = window.fetch.bind(window)
  window.fetch = async (input, init?: RequestInit & Listening) => {
    const response = await browsersFetch(input, init)
    if (!response.ok) init?.onRefusal?.(response.clone())
    return response
  }
}

/** The SDK copes with storage that is absent, but fails every call if reading it throws. */
function hideUnreadableStorage(): void {
  try {
    localStorage.getItem("")
  } catch {
    Reflect.defineProperty(window, "localStorage", { value: undefined })
  }
}
