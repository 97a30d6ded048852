import assert from "node:assert/strict"
import { once } from "node:events"
import { get, type IncomingMessage } from "node:http"
import { connect } from "node:net"
import { buffer } from "node:stream/consumers"
import { startServer } from "../../cli/child"
import { freePort } from "../../cli/free-port"
import { BROWSER_ENCODINGS, CONNECTIONS, rates, timed, type Load } from "../measure"
import type { BenchShops } from "../shops/bench-shops"
import { timesTheRate, type Row } from "../table"

const REQUEST = `GET / HTTP/1.1\r\nhost: localhost\r\naccept-encoding: ${BROWSER_ENCODINGS}\r\n\r\n`
const END_OF_HEAD = "\r\n\r\n"

export async function cachedPage({ shop }: BenchShops): Promise<Row[]> {
  await download(shop.url)
  const page = await download(shop.url)
  const port = await freePort()
  const command = [
    require.resolve("../baselines/bare-express"),
    String(port),
    page.toString("base64"),
  ]
  const options = { cwd: __dirname, env: process.env, execArgv: [] }
  await using bare = await startServer("baseline", command, options)

  const measured = rates(loadOn(Number(new URL(shop.url).port), page), loadOn(port, page))
  const both = await Promise.race([measured, bare.crashed])
  return [timesTheRate("A cached page", both, 0.5)]
}

/** Unlike `fetch`, this leaves the answer compressed. */
async function download(url: string): Promise<Buffer> {
  const request = get(url, { headers: { "accept-encoding": BROWSER_ENCODINGS } })
  const [answer] = (await once(request, "response")) as [IncomingMessage]
  return buffer(answer)
}

/** On bare sockets: autocannon decodes each body as text, which takes longer than serving it. */
function loadOn(port: number, page: Buffer): Load {
  async function ask(times: number): Promise<void> {
    const socket = connect(port, "127.0.0.1")
    let answer = Buffer.alloc(0)
    socket.write(REQUEST)
    for await (const chunk of socket as AsyncIterable<Buffer>) {
      answer = Buffer.concat([answer, chunk])
      const body = answer.subarray(answer.indexOf(END_OF_HEAD) + END_OF_HEAD.length)
      if (body.length < page.length) continue
      assert.ok(body.equals(page), "the page changed")
      if (--times === 0) return
      answer = Buffer.alloc(0)
      socket.write(REQUEST)
    }
    assert.fail("the server hung up")
  }

  return async (amount) => {
    const each = Math.ceil(amount / CONNECTIONS)
    const [took] = await timed(() =>
      Promise.all(Array.from({ length: CONNECTIONS }, () => ask(each))),
    )
    return ((each * CONNECTIONS) / took) * 1000
  }
}
