// Requests to addresses that staff or their files give. None may reach the server's own network.
import type { LookupAddress } from "node:dns"
import { lookup } from "node:dns/promises"
import http, { type IncomingMessage } from "node:http"
import https from "node:https"
import { mayReach } from "../domain/shop/addresses"
import { environment } from "../environment"
import { failJob } from "./outbox"

export const PRIVATE_ADDRESS =
  "This address is on a private network. Whoever runs the server can allow it in ALLOW_PRIVATE_ADDRESSES."

/** The host's addresses that the shop may connect to. */
export async function reachableAddresses({ hostname }: URL): Promise<LookupAddress[]> {
  const all = await lookup(hostname.replace(/^\[|\]$/g, ""), { all: true })
  return all.filter(({ address }) => mayReach(address, environment.ALLOW_PRIVATE_ADDRESSES))
}

interface OutsideRequest {
  headers?: Record<string, string>
  /** Makes it a POST. */
  body?: string | Buffer
  /** Also ends the reading of the answer. */
  signal: AbortSignal
}

/** Follows no redirect. It connects to the very addresses that were checked, whatever DNS says later. */
export async function requestOutside(
  url: URL,
  { headers, body, signal }: OutsideRequest,
): Promise<IncomingMessage> {
  const addresses = await reachableAddresses(url)
  if (addresses.length === 0) failJob(PRIVATE_ADDRESS)
  return new Promise((answered, failed) => {
    const request = (url.protocol === "https:" ? https : http).request(url, {
      method: body === undefined ? "GET" : "POST",
      headers: { "user-agent": "GadgetHub", ...headers },
      signal,
      agent: false,
      lookup: (_host, _options, found) => found(null, addresses),
    })
    request.on("response", answered).on("error", failed).end(body)
  })
}

/** Node's own words for these name addresses and system calls, or are empty. */
export function describeConnectionError({ code, message }: NodeJS.ErrnoException): string {
  if (code === "ABORT_ERR") return "No answer came in time."
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "The host's name was not found."
  return code ? `The connection failed (${code}).` : message
}
