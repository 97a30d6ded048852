import { Client } from "@medusajs/js-sdk"

export function createSdkClient(baseUrl: string, publishableKey: string | undefined): Client {
  if (typeof window !== "undefined") hideUnreadableStorage()
  return new Client({ baseUrl, publishableKey, auth: { type: "session" } })
}

/** The SDK copes with storage that is absent, but fails every call if reading it throws. */
function hideUnreadableStorage(): void {
  try {
    localStorage.getItem("")
  } catch {
    Reflect.defineProperty(window, "localStorage", { value: undefined })
  }
}
