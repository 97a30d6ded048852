import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs"
import path from "node:path"
import { Client } from "pg"
import * as tar from "tar"
import { afterAll, expect, onTestFinished, test } from "vitest"
import { backupName } from "#contract/backups"
import { newMember } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { eventually } from "../support/api"
import { clusterUrl, inDatabase, queryAt } from "../support/database"
import { fixture } from "../support/fixtures"
import { expectFurnished, furnish } from "../support/furnish"
import { checkout, line, tokenOf } from "../support/orders"
import {
  folderWithShop,
  gadgethub,
  lastLine,
  OWNER,
  removeFolder,
  scratchFolder,
  startShop,
} from "../support/shop"

// Each test goes on from where the one before left the two folders.
const [first, second] = [folderWithShop(), scratchFolder()]
const file = path.join(first, "shop.tar.gz")
const kept = path.join(second, ".gadgethub/backups")
afterAll(() => [first, second].forEach(removeFolder))

const command = (cwd: string, args: string[], env = {}) => gadgethub(args, { cwd, env }).ended

async function open(cwd: string) {
  const shop = await startShop({ cwd })
  onTestFinished(async () => void (await shop.stop()))
  return { ...shop, admin: await signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD) }
}

/** The backup with one of its parts changed, and a right checksum. */
async function altered(part: string, change: (text: string) => string) {
  const cwd = scratchFolder()
  onTestFinished(() => removeFolder(cwd))
  await tar.extract({ file, cwd })
  writeFileSync(`${cwd}/${part}`, change(readFileSync(`${cwd}/${part}`, "utf8")))
  await tar.create({ cwd, file: `${cwd}/altered`, gzip: true }, readdirSync(cwd))
  return `${cwd}/altered`
}

let made

test("a backup made amid orders opens whole at another address", async () => {
  const shop = await open(first)
  made = await furnish(shop.url, shop.admin)
  const [variant] = (await shop.admin.createProduct()).variants
  const place = async () => (await checkout(shop.admin.store, [line(variant)])).body.order
  const before = await place()
  let backup
  void command(first, ["backup", "shop.tar.gz"]).then((ended) => (backup = ended))
  while (!backup) expect(await place()).toHaveProperty("id")
  expect([backup.code, statSync(file).mode & 0o077]).toEqual([0, 0])
  expect(lastLine(await command(first, ["restore", file, "--force"]))).toMatch(/^1 .*Stop it first/)
  await shop.stop()

  expect(lastLine(await command(second, ["restore", file]))).toMatch(/^0 Restored the shop/)

  const restored = await open(second)
  expect(restored.output()).not.toMatch(/Migrating|demo|Password/)
  await expectFurnished(restored.url, made)
  const { order } = await restored.admin.store.get(`/store/chat-orders/${tokenOf(before)}`)
  expect(order.number).toBe(before.number)
  const next = (await checkout(restored.admin.store, [line(variant)])).body.order
  expect(next.number).toBeGreaterThan(before.number)
  await inDatabase(second, "create table since_the_backup ()")
})

test("a damaged file, a later format and another secret are refused before a shop is made", async () => {
  const cwd = scratchFolder()
  onTestFinished(() => removeFolder(cwd))
  const refusal = async (name: string, env = {}) =>
    lastLine(await command(cwd, ["restore", name], env))
  const bytes = readFileSync(file)
  const flipped = Buffer.from(bytes)
  flipped[bytes.length - 5000] ^= 1

  for (const content of [bytes.subarray(0, -4), bytes.subarray(0, 100_000), flipped, "", "Model"]) {
    writeFileSync(`${cwd}/bad`, content)
    expect(await refusal("bad")).toBe(
      "1 gadgethub: bad is damaged, or is no GadgetHub backup. Nothing was changed.",
    )
  }
  expect(await refusal("none")).toBe("1 gadgethub: none can't be read (ENOENT).")
  expect(await refusal(await altered("manifest.json", () => '{"format":999}'))).toMatch(
    /^1 .* is in format 999, from a newer GadgetHub/,
  )
  expect(await refusal(file, { GADGETHUB_SECRET: "not the one of the backup" })).toMatch(
    /^1 .* was made with another GADGETHUB_SECRET/,
  )
  expect(lastLine(await command(cwd, ["backup", "new"]))).toMatch(/^1 .*There is no shop/)
  expect(readdirSync(`${cwd}/.gadgethub`, { recursive: true })).toEqual(["backups", "lock"])
})

test("a shop is replaced only with --force, wholly or not at all, and is kept", async () => {
  const hasLaterTable = async (backup: string) => {
    let sql = ""
    const onEntry = async (entry) => void (sql = await entry.text())
    await tar.list({ file: backup, onEntry }, ["database.sql"])
    return sql.includes("since_the_backup")
  }
  const broken = await altered("database.sql", (sql) => `${sql}select 1 / 0;\n`)

  expect(lastLine(await command(second, ["restore", file]))).toMatch(/^1 .*add --force/)
  expect(lastLine(await command(second, ["restore", broken, "--force"]))).toMatch(
    /^1 .*is as it was: division by zero/,
  )
  expect((await command(second, ["restore", file, "--force"])).code).toBe(0)
  await command(second, ["backup", "after.tar.gz"])

  const backups = [...readdirSync(kept).map((name) => `${kept}/${name}`), `${second}/after.tar.gz`]
  expect(await Promise.all(backups.map(hasLaterTable))).toEqual([true, true, false])
})

test("a restore that is killed at its commit leaves the database with its own secret", async () => {
  const cwd = scratchFolder()
  onTestFinished(() => removeFolder(cwd))
  await inDatabase(process.env.TEST_SHOP_FOLDER!, "create database killed")
  const env = { DATABASE_URL: new URL("killed", clusterUrl(process.env.TEST_SHOP_FOLDER!)).href }
  async function formatAndSecret(backup: string) {
    const parts = {}
    const onReadEntry = async (entry) => void (parts[entry.path] = await entry.text())
    await tar.list({ file: backup, onReadEntry }, ["manifest.json", "secret"])
    return [JSON.parse(parts["manifest.json"]).format, parts["secret"]]
  }
  async function shopThere() {
    expect((await command(cwd, ["backup", "now.tar.gz"], env)).code).toBe(0)
    return formatAndSecret(`${cwd}/now.tar.gz`)
  }
  const earlier = fixture("format-1").file
  await command(cwd, ["restore", earlier], env)

  const failsAtCommit = `create table public.late (id int unique deferrable initially deferred);
    insert into public.late values (1), (1);`
  const doomed = await altered("database.sql", (sql) => sql + failsAtCommit)
  expect((await command(cwd, ["restore", doomed, "--force"], env)).code).toBe(1)
  expect(await shopThere()).toEqual(await formatAndSecret(earlier))

  // A table's lock holds the restore up until another waits for its lock, and so gets it at the commit.
  const [table, turn] = [new Client(env.DATABASE_URL), new Client(env.DATABASE_URL)]
  const waitingFor = (kind: string) =>
    eventually(`a ${kind} lock is waited for`, async () => {
      const waits = `select from pg_stat_activity where datname = 'killed' and wait_event = '${kind}'`
      return (await queryAt(env.DATABASE_URL, waits)).length > 0
    })
  await Promise.all([table.connect(), turn.connect()])
  await table.query("begin; lock product in access share mode")
  const restoring = gadgethub(["restore", file, "--force"], { cwd, env })
  await waitingFor("relation")
  const committed = turn.query("select pg_advisory_lock(hashtext('shop-migration'))")
  await waitingFor("advisory")
  await table.end()
  await committed
  expect((await restoring.stop("SIGKILL")).code).toBe(null)
  await turn.end()

  expect(await shopThere()).toEqual(await formatAndSecret(file))
})

test("a missed night is made up for, 14 days are kept, and only an owner can download", async () => {
  removeFolder(kept)
  mkdirSync(kept)
  const [recent, old] = [13, 15].map((days) =>
    backupName("nightly", new Date(Date.now() - days * 86_400_000)),
  )
  for (const name of [recent, old]) cpSync(file, `${kept}/${name}`)

  const { url, admin } = await open(second)

  await eventually("the old one is gone", () => !existsSync(`${kept}/${old}`))
  const { backups } = await admin.get("/admin/backups")
  expect(backups).toMatchObject([
    { reason: "nightly" },
    { name: recent, bytes: statSync(file).size },
  ])
  const download = async (name: string, role: "owner" | "assistant") => {
    const { cookies } = (await newMember(admin, role)).api
    const cookie = [...cookies!].map((pair) => pair.join("=")).join("; ")
    return fetch(`${url}/admin/backups/${name}`, { headers: { cookie } })
  }
  const answer = await download(backups[0].name, "owner")
  expect(answer.headers.get("cache-control")).toBe("no-store")
  expect(Buffer.from(await answer.bytes()).equals(readFileSync(`${kept}/${backups[0].name}`))).toBe(
    true,
  )
  expect((await download(recent, "assistant")).status).toBe(403)
  expect((await download("secret", "owner")).status).toBe(404)
})
