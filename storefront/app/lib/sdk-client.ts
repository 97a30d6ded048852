import { Client } from "@medusajs/js-sdk"

export function createSdkClient(baseUrl: string, publishableKey: string | undefined): Client {
  return new Client({ baseUrl, publishableKey, auth: { type: "session" } })
}
