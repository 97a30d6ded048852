import { writeFileSync } from "node:fs"
import { afterAll, expect, onTestFinished, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { expectFurnished, furnish } from "../support/furnish"
import { startS3 } from "../support/s3"
import {
  folderWithShop,
  gadgethub,
  lastLine,
  removeFolder,
  scratchFolder,
  startShop,
} from "../support/shop"

const [first, second] = [folderWithShop(), scratchFolder()]
const s3 = await startS3(`${first}/s3`)
afterAll(async () => {
  await s3.stop()
  ;[first, second].forEach(removeFolder)
})

const { S3_ENDPOINT, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY } = s3.env
const env = {
  ...{ S3_ENDPOINT, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY },
  BACKUP_S3_BUCKET: "copies",
  BACKUP_PASSPHRASE: "six words that nobody could guess",
}

const copies = async () => (await s3.files("copies")).filter((name) => name.endsWith(".age"))

async function open(cwd: string, settings = {}) {
  const shop = await startShop({ cwd, env: settings })
  onTestFinished(async () => void (await shop.stop()))
  return shop
}

let made

test("a copy that fails is told to the owner, and is made up for with the next", async () => {
  const shop = await open(first, env)
  const admin = await signInAsOwner(shop.url)
  const overview = () => admin.get("/admin/backups")
  await admin.post("/admin/backups")
  await expect.poll(overview).toMatchObject({
    making: null,
    off_site: true,
    copy_failure: expect.stringMatching(/^The bucket copies can't be used: .*not exist/),
  })

  await s3.addBucket("copies")
  made = await furnish(shop.url, admin)
  await admin.post("/admin/backups")

  await expect.poll(overview).toMatchObject({ making: null })
  const { backups } = await overview()
  const wanted = backups.map(({ name }) => `/buckets/copies/${name}.age`).sort()
  await expect.poll(copies, { timeout: 90_000 }).toEqual(wanted)
  await expect.poll(overview).toMatchObject({ copy_failure: null })
  expect((await gadgethub(["backup", "own.tar.gz"], { cwd: first, env }).ended).code).toBe(0)
  expect(await copies()).toHaveLength(backups.length + 1)
})

test("a copy is encrypted, and restores from the bucket only with its passphrase", async () => {
  const restore = async (source: string, settings: object) =>
    lastLine(await gadgethub(["restore", source], { cwd: second, env: settings }).ended)
  const address = S3_ENDPOINT + (await copies())[0].replace("/buckets", "")
  const bytes = Buffer.from(await (await fetch(address)).bytes())
  expect(String(bytes.subarray(0, 31))).toBe("age-encryption.org/v1\n-> scrypt")
  writeFileSync(`${second}/copy`, bytes)
  writeFileSync(`${second}/short`, bytes.subarray(0, -70_000))

  expect(await restore("copy", {})).toMatch(/^1 .*copy is encrypted. Set BACKUP_PASSPHRASE/)
  expect(await restore("copy", { BACKUP_PASSPHRASE: "some other words" })).toMatch(
    /^1 .*made with another BACKUP_PASSPHRASE. Nothing was changed.$/,
  )
  expect(await restore("short", env)).toMatch(/^1 .*short is damaged/)
  expect(await restore("s3://copies/none.tar.gz", env)).toMatch(
    /^1 .*has no none.tar.gz.age. Its newest copies: .*by-hand/,
  )
  // As a server leaves it that was started empty, and then restored.
  await s3.addBucket("copies", "2999-01-01T000000Z-before-restore.tar.gz.age")
  expect(await restore("s3://copies", env)).toMatch(/^0 Restored the shop/)
  await expectFurnished((await open(second)).url, made)
})

test("a shop doesn't start with a passphrase and no bucket to copy to", async () => {
  const settings = { ...env, BACKUP_S3_BUCKET: "", BACKUP_S3_BUKET: "copies" }

  expect(lastLine(await gadgethub(["start"], { cwd: second, env: settings }).ended)).toMatch(
    /^1 .*BACKUP_S3_BUCKET is not set/,
  )
})
