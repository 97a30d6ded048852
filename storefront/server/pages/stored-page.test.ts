import express from "express"
import { once } from "node:events"
import { readFileSync } from "node:fs"
import { expect, onTestFinished, test } from "vitest"
import { sendPage, storePage } from "./stored-page"

const HTML = `<h1>فون</h1><pre>${readFileSync(import.meta.filename, "utf8")}</pre>`

test("a page reads the same at every visit and in every encoding, and shrinks after the first", async () => {
  const page = await storePage(new Response(HTML))
  const server = express()
    .use((req, res) => sendPage(req, res, page))
    .listen(0, "127.0.0.1")
  onTestFinished(() => void server.close())
  await once(server, "listening")

  const sizes = []
  for (const encoding of ["br", "br", "gzip", "identity"]) {
    const answer = await fetch(`http://127.0.0.1:${server.address().port}`, {
      headers: { "accept-encoding": encoding },
    })
    expect(answer.headers.get("content-encoding") ?? "identity").toBe(encoding)
    expect(await answer.text()).toBe(HTML)
    sizes.push(Number(answer.headers.get("content-length")))
  }
  expect(sizes[1]).toBeLessThan(sizes[0])
})
