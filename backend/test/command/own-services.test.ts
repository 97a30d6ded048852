import { existsSync } from "node:fs"
import sharp from "sharp"
import { expect, onTestFinished, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { clusterUrl, inDatabase } from "../support/database"
import { checkout, line } from "../support/orders"
import { startS3 } from "../support/s3"
import { OWNER, removeFolder, scratchFolder, startShop } from "../support/shop"

test("with DATABASE_URL, a secret and S3, the shop keeps nothing in its data folder", async () => {
  const cwd = scratchFolder()
  onTestFinished(() => removeFolder(cwd))
  const s3 = await startS3(`${cwd}/s3`)
  onTestFinished(s3.stop)
  await inDatabase(process.env.TEST_SHOP_FOLDER!, "create database elsewhere")
  const DATABASE_URL = new URL("elsewhere", clusterUrl(process.env.TEST_SHOP_FOLDER!)).href

  const env = { ...OWNER, ...s3.env, DATABASE_URL, GADGETHUB_SECRET: "a secret that servers share" }
  const shop = await startShop({ cwd, env, args: ["start", "--no-demo"] })
  onTestFinished(async () => void (await shop.stop()))

  const admin = await signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
  const create = { width: 600, height: 600, channels: 3, background: "teal" } as const
  const picture = await sharp({ create }).png().toBuffer()
  const form = new FormData()
  form.append("files", new File([picture], "teal.png", { type: "image/png" }))
  const [{ url }] = (await admin.post("/admin/uploads", form)).files
  expect(url).toContain(s3.env.S3_FILE_URL)
  expect(Buffer.from(await (await fetch(url)).arrayBuffer())).toEqual(picture)

  const product = await admin.createProduct({ images: [{ url }] })
  const page = await admin.store.get(`/products/${product.handle}`)
  const preview = /property="og:image" content="([^"]+)"/.exec(page)![1].replaceAll("&amp;", "&")
  expect((await fetch(preview)).headers.get("content-type")).toBe("image/jpeg")
  expect((await checkout(admin.store, [line(product.variants[0])])).status).toBe(200)
  const kept = ["postgres", "uploads", "secret"].filter((name) =>
    existsSync(`${cwd}/.gadgethub/${name}`),
  )
  expect(kept).toEqual([])
})
