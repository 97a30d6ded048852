import { randomInt } from "node:crypto"
import { setTimeout } from "node:timers/promises"
import { requireDocumented } from "./documented.ts"

export type Api = ReturnType<typeof apiAt>

/** To a shop that trusts its proxy each request comes from a new address, unless it is given this. */
export function ownAddress() {
  return { "x-forwarded-for": `2001:db8:${randomInt(9999)}:${randomInt(9999)}::1` }
}

/** `get`, `post` and `delete` give the body and throw on a refusal. `send` gives any answer. */
export function apiAt(
  url: string,
  headers: Record<string, string> = {},
  cookies?: Map<string, string>,
) {
  async function send(method: string, path: string, body?: unknown, signal?: AbortSignal) {
    const isForm = body instanceof FormData
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(!isForm && { "content-type": "application/json" }),
        ...(cookies && { cookie: [...cookies].map((pair) => pair.join("=")).join("; ") }),
        ...ownAddress(),
        ...headers,
      },
      body: isForm ? body : JSON.stringify(body),
      redirect: "manual",
      signal,
    })
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^(.*?)=([^;]*)/.exec(cookie)!
      cookies?.set(name, value)
    }
    const type = response.headers.get("content-type") ?? ""
    const bytes = Buffer.from(await response.arrayBuffer())
    if (response.ok && type.includes("json"))
      requireDocumented(method, path, JSON.parse(String(bytes)))
    return {
      status: response.status,
      headers: response.headers,
      body: type.includes("json")
        ? JSON.parse(String(bytes))
        : type.includes("spreadsheet")
          ? bytes
          : String(bytes),
    }
  }

  async function succeed(method: string, path: string, body?: unknown) {
    const answer = await send(method, path, body)
    if (answer.status < 300) return answer.body
    throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`)
  }

  return {
    send,
    get: (path: string) => succeed("GET", path),
    post: (path: string, body: unknown = {}) => succeed("POST", path, body),
    delete: (path: string) => succeed("DELETE", path),
    /** The same API, with more headers. */
    with: (more: Record<string, string>) => apiAt(url, { ...headers, ...more }, cookies),
    /** The same API in a browser of its own, which keeps cookies. */
    browser: (jar = new Map<string, string>()) => apiAt(url, headers, jar),
    cookies,
  }
}

/** Waits for something that has to happen. The limit only keeps a broken test from hanging. */
export async function eventually(what: string, check: () => unknown, limitMs = 60_000) {
  const deadline = Date.now() + limitMs
  while (!(await check())) {
    if (Date.now() > deadline) throw new Error(`It never came about that ${what}.`)
    await setTimeout(50)
  }
}
