import { once } from "node:events"
import { writeFileSync } from "node:fs"
import { createServer } from "node:net"
import { afterEach, beforeEach, expect, test } from "vitest"
import { freePort } from "../../cli/free-port"
import { gadgethub, removeFolder, scratchFolder } from "../support/shop"

let cwd: string
beforeEach(() => void (cwd = scratchFolder()))
afterEach(() => removeFolder(cwd))

async function refusal(env: Record<string, string>, args = ["start"], folder = cwd) {
  const { code, output } = await gadgethub(args, { cwd: folder, env }).ended
  expect(code).toBe(1)
  return output
}

test("a bad setting gets one line that names it", async () => {
  expect(await refusal({ PORT: "eighty" })).toBe(
    "gadgethub: PORT must be a whole number from 1 to 65535.\n",
  )
})

test("settings are read from a .env as Windows saves it, under the environment's own", async () => {
  writeFileSync(`${cwd}/.env`, '\uFEFFPUBLIC_URL="shop.example.com"\r\nPORT=none\r\n')

  expect(await refusal({ PORT: "8000" })).toBe(
    "gadgethub: PUBLIC_URL must be an http or https address.\n",
  )
})

test.each([
  ["ADMIN_PASSWORD=long secret#1", "ADMIN_PASSWORD in .env has a #"],
  ["export ADMIN_PASSWORD=#1 secret", "ADMIN_PASSWORD in .env has a #"],
  [
    'ADMIN_PASSWORD="secret#1" # quoted\r\n# A=b#c\r\nHOST= # none\r\nPORT=none # a#b',
    "PORT must be",
  ],
])("a value is never cut at a # in silence: %j", async (text, cause) => {
  writeFileSync(`${cwd}/.env`, text)

  expect(await refusal({})).toContain(`gadgethub: ${cause}`)
})

test("a busy port gets one line", async () => {
  const port = await freePort()
  await using server = createServer().listen(port, "127.0.0.1")
  await once(server, "listening")

  expect(await refusal({ PORT: String(port) })).toBe(
    `gadgethub: PORT ${port} is already in use. Stop what uses it, or set another PORT.\n`,
  )
})

test("a second start on a data folder gets one line, and leaves the first running", async () => {
  const folder = process.env.TEST_SHOP_FOLDER!

  expect(await refusal({ PORT: String(await freePort()) }, ["start"], folder)).toMatch(
    /^gadgethub: A shop is already running on the data folder .*\.gadgethub\.\n$/,
  )
  expect((await fetch(`${process.env.TEST_SHOP_URL}/health`)).status).toBe(200)
})

test("an unreachable database gets one line, without its password", async () => {
  const address = `127.0.0.1:${await freePort()}`
  const env = {
    PORT: String(await freePort()),
    DATABASE_URL: `postgres://shop:hunter2@${address}/shop`,
  }

  expect(await refusal(env)).toBe(
    `gadgethub: DATABASE_URL can't be reached: connect ECONNREFUSED ${address}.\n`,
  )
})

test("a data folder that can't be made gets one line", async () => {
  writeFileSync(`${cwd}/file`, "")

  expect(await refusal({ GADGETHUB_DATA: "file/shop" })).toMatch(
    /^gadgethub: GADGETHUB_DATA: .*file\/shop can't be written to .*\n$/,
  )
})

test("adding an owner where there is no shop makes none", async () => {
  expect(await refusal({}, ["admin", "add", "owner@example.com"])).toMatch(
    /^gadgethub: There is no shop in .*\n$/,
  )
})
