import express from "express"
import { once } from "node:events"
import { createServer, get, type IncomingMessage, type RequestListener } from "node:http"
import type { AddressInfo } from "node:net"
import { json } from "node:stream/consumers"
import { expect, onTestFinished, test } from "vitest"
import { backendProxy } from "./backend-proxy"
import { checkAddress } from "./limits"

async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1")
  await once(server, "listening")
  onTestFinished(() => void server.close())
  return { server, port: (server.address() as AddressInfo).port }
}

/** The proxy, in front of a backend that answers with the request that reached it. */
async function setUp(trustProxy: number | false = false) {
  const backend = await listen(({ url, headers }, res) =>
    res.end(JSON.stringify(url === "/shop-routes" ? { paths: ["/posts/:id"] } : { url, headers })),
  )
  const { port } = await listen(
    express()
      .set("trust proxy", trustProxy)
      .use(checkAddress, await backendProxy(`http://127.0.0.1:${backend.port}`, false))
      .use((_, res) => void res.status(404).json({})),
  )
  // Unlike fetch, this sends the path as it is written.
  async function ask(path: string, headers = {}) {
    const request = get({ host: "127.0.0.1", port, path, headers })
    const [response] = (await once(request, "response")) as [IncomingMessage]
    return { status: response.statusCode, body: await json(response) }
  }
  return { ask, backend: backend.server }
}

const CLAIMS = { "x-forwarded-for": "203.0.113.9, 198.51.100.7", "x-forwarded-proto": "https" }

test.each([
  "/store/catalog?q=../a%2Fb",
  "/auth/session",
  "/admin/x",
  "/app",
  "/static/a",
  "/health",
  "/posts/1",
])("%s reaches the backend unchanged", async (url) =>
  expect(await (await setUp()).ask(url)).toMatchObject({ body: { url } }),
)

test.each([
  ["/shop-version", 404],
  ["/hooks/payment/x", 404],
  ["/storefront", 404],
  ["/%73tore/shop", 404],
  ["/store/../shop-version", 400],
  ["/store/%2e%2e/shop-version", 400],
  ["/store/..%2Fshop-version", 400],
  ["/store/..\\shop-version", 400],
  ["/store/%", 400],
])("%s does not reach it", async (path, status) => {
  expect(await (await setUp()).ask(path)).toMatchObject({ status })
})

test("a huge query is refused before the backend parses it", async () => {
  const { ask } = await setUp()
  expect(await ask(`/store/catalog?${"a[]=1&".repeat(2000)}`)).toMatchObject({ status: 414 })
})

test("what a client claims about its address is replaced", async () => {
  const { body } = await (await setUp()).ask("/health", CLAIMS)
  expect(body).toMatchObject({
    headers: { "x-forwarded-for": "127.0.0.1", "x-forwarded-proto": "http" },
  })
})

test("a trusted proxy is believed about the hop before it, and no further", async () => {
  const { body } = await (await setUp(1)).ask("/health", CLAIMS)
  expect(body).toMatchObject({
    headers: { "x-forwarded-for": "198.51.100.7", "x-forwarded-proto": "https" },
  })
})

test.each([
  ["/store/account", true],
  ["/admin/team", true],
  ["/static/a.webp", false],
  ["/app/assets/a.js", false],
])("whether %s is given the cookies is %s", async (path, given) => {
  const { body } = await (await setUp()).ask(path, { cookie: "session=secret" })
  expect(JSON.stringify(body).includes("session=secret")).toBe(given)
})

test("a backend that is down is a 503 in Medusa's form", async () => {
  const { ask, backend } = await setUp()
  backend.close()
  expect(await ask("/health")).toMatchObject({ status: 503, body: { type: "unexpected_state" } })
})
