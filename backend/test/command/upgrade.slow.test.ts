import { readdirSync, readFileSync } from "node:fs"
import path from "node:path"
import { afterAll, expect, onTestFinished, test } from "vitest"
import { freePort } from "../../cli/free-port"
import { inDatabase } from "../support/database"
import { expectFurnished } from "../support/furnish"
import { gadgethub, removeFolder, scratchFolder, startShop } from "../support/shop"

/** Made by a released version with `furnish`, whose result is beside it. They never change. */
const FIXTURE = path.join(import.meta.dirname, "../fixtures/format-1")

const cwd = scratchFolder()
afterAll(() => removeFolder(cwd))

async function open() {
  const shop = await startShop({ cwd })
  onTestFinished(async () => void (await shop.stop()))
  return shop
}

test("a backup of format 1 opens whole, and is backed up before it is migrated", async () => {
  expect((await gadgethub(["restore", `${FIXTURE}.tar.gz`], { cwd }).ended).code).toBe(0)

  const shop = await open()

  expect(shop.output()).toMatch(/✓ Backing up before the upgrade.*✓ Migrating/s)
  expect(readdirSync(`${cwd}/.gadgethub/backups`)).toContainEqual(
    expect.stringMatching(/Z-before-upgrade\.tar\.gz$/),
  )
  await expectFurnished(shop.url, JSON.parse(readFileSync(`${FIXTURE}.json`, "utf8")))
  await inDatabase(cwd, "insert into shop_migration values ('a later version', 999)")
})

test("data of a later format is refused", async () => {
  const env = { PORT: String(await freePort()) }

  const { code, output } = await gadgethub(["start"], { cwd, env }).ended

  expect(code).toBe(1)
  expect(output).toContain("gadgethub: The shop's data is in format 999, from a newer GadgetHub.")
})
