import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs"
import { expect, onTestFinished, test } from "vitest"
import { newMember } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { clusterUrl, inDatabase, queryAt } from "../support/database"
import { checkout, line } from "../support/orders"
import { gadgethub, lastLine, removeFolder, scratchFolder } from "../support/shop"

const [url, shop] = [process.env.TEST_SERVICES_SHOP_URL!, process.env.TEST_SERVICES_SHOP_FOLDER!]
const admin = await signInAsOwner(url)

const overview = () => admin.get("/admin/backups")

test("an owner is told why a backup fails, and then makes one that restores", async () => {
  const { variants } = await admin.createProduct()
  const { order } = (await checkout(admin.store, [line(variants[0])])).body
  const kept = `${shop}/.gadgethub/backups`
  removeFolder(kept)
  writeFileSync(kept, "a file where the folder should be")

  const refused = await admin.send("POST", "/admin/backups")

  expect([refused.status, refused.body.message]).toEqual([503, expect.stringContaining(kept)])
  expect((await overview()).failure).toContain(kept)
  rmSync(kept)
  mkdirSync(kept)

  const { backup } = await admin.post("/admin/backups")

  await expect.poll(overview).toMatchObject({ making: null, backups: [{ name: backup.name }] })
  expect([backup.reason, (await overview()).failure]).toEqual(["by-hand", null])
  expect(
    (await (await newMember(admin, "assistant")).api.send("POST", "/admin/backups")).status,
  ).toBe(403)

  const cwd = scratchFolder()
  onTestFinished(() => removeFolder(cwd))
  await inDatabase(shop, "create database restored")
  const env = { DATABASE_URL: new URL("restored", clusterUrl(shop)).href }
  const restore = gadgethub(["restore", `${kept}/${backup.name}`], { cwd, env })
  expect(lastLine(await restore.ended)).toMatch(/^0 Restored the shop/)
  const sql = `select * from order_money('${order.id}')`
  expect(await queryAt(env.DATABASE_URL, sql)).toEqual(await inDatabase(shop, sql))
  expect(await queryAt(env.DATABASE_URL, sql)).toMatchObject([{ total: order.total }])
  const pictures = (folder: string) => readdirSync(`${folder}/.gadgethub/uploads`)
  expect(pictures(cwd)).toEqual(pictures(shop))
})
