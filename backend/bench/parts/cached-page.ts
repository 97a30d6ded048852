import assert from "node:assert/strict"
import { once } from "node:events"
import { get, type IncomingMessage } from "node:http"
import { buffer } from "node:stream/consumers"
import getPort from "get-port"
import { startServer } from "../../cli/child"
import type { Arena } from "../arena/arena"
import { rates } from "../measure"
import { endless } from "../probes"
import { timesTheRate, type Row } from "../table"

const headers = { "accept-encoding": "gzip, deflate, br" }

export async function cachedPage({ shop }: Arena): Promise<Row[]> {
  // Unlike `fetch`, this leaves the answer compressed.
  const [answer] = (await once(get(shop.url, { headers }), "response")) as [IncomingMessage]
  const bytes = await buffer(answer)
  const port = String(await getPort())
  const command = [require.resolve("../baselines/bare-express"), port, bytes.toString("base64")]
  await using bare = await startServer("baseline", command, {
    cwd: __dirname,
    env: process.env,
    execArgv: [],
  })

  const expected = bytes.toString()
  const probes = endless([{ path: "/", check: (body) => assert.ok(body === expected) }])
  const both = await rates(
    { url: shop.url, headers, probes },
    { url: `http://127.0.0.1:${port}`, headers, probes },
  )
  return [timesTheRate("A cached page", both, 0.5)]
}
