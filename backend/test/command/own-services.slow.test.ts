import { once } from "node:events"
import { existsSync } from "node:fs"
import { createServer, request } from "node:http"
import { afterAll, beforeAll, expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { clusterUrl, inDatabase } from "../support/database"
import { checkout, line } from "../support/orders"
import { cameraPhoto, formWith } from "../support/pictures"
import { startS3 } from "../support/s3"
import { OWNER, removeFolder, scratchFolder, startShop } from "../support/shop"
import { testUploads, type Storage } from "../support/upload-rules"

const cwd = scratchFolder()
let s3: Awaited<ReturnType<typeof startS3>> | undefined
let shop: Awaited<ReturnType<typeof startShop>> | undefined
let storage: Storage

/** As a new bucket at Amazon does. */
async function refusingAcls(endpoint: string) {
  const proxy = createServer((req, res) => {
    const { method, headers, url } = req
    if (headers["x-amz-acl"]) {
      return res.writeHead(400).end("<Error><Code>AccessControlListNotSupported</Code></Error>")
    }
    const onward = request(endpoint + url, { method, headers }, (answer) =>
      answer.pipe(res.writeHead(answer.statusCode, answer.headers)),
    )
    req.pipe(onward.on("error", () => res.destroy()))
  })
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening")
  return `http://127.0.0.1:${proxy.address().port}`
}

beforeAll(async () => {
  s3 = await startS3(`${cwd}/s3`)
  await inDatabase(process.env.TEST_SHOP_FOLDER!, "create database elsewhere")
  const database = new URL("elsewhere", clusterUrl(process.env.TEST_SHOP_FOLDER!))
  // Loopback, under a name that no library makes an exception for.
  database.hostname = "127.1"
  const S3_ENDPOINT = await refusingAcls(s3.env.S3_ENDPOINT)
  const env = {
    ...OWNER,
    ...s3.env,
    S3_ENDPOINT,
    DATABASE_URL: database.href,
    GADGETHUB_SECRET: "a secret that servers share",
  }
  shop = await startShop({ cwd, env, args: ["start", "--no-demo"] })
  const admin = await signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
  storage = { url: shop.url, admin, base: s3.env.S3_FILE_URL, files: s3.files }
})

afterAll(async () => {
  await shop?.stop()
  await s3?.stop()
  removeFolder(cwd)
})

testUploads(() => storage)

test("with DATABASE_URL, a secret and S3, the shop keeps nothing in its data folder", async () => {
  const { admin } = storage
  const form = formWith("files", ["photo.jpg", await cameraPhoto()])
  const [{ id, url }] = (await admin.post("/admin/uploads", form)).files
  expect(await storage.files()).toContainEqual(expect.stringContaining(id))

  const product = await admin.createProduct({ images: [{ url }] })
  const page = await admin.store.get(`/products/${product.handle}`)
  const preview = /property="og:image" content="([^"]+)"/.exec(page)![1].replaceAll("&amp;", "&")
  expect((await fetch(preview)).headers.get("content-type")).toBe("image/jpeg")
  expect((await checkout(admin.store, [line(product.variants[0])])).status).toBe(200)
  const kept = ["postgres", "uploads", "private", "secret"].filter((name) =>
    existsSync(`${cwd}/.gadgethub/${name}`),
  )
  expect(kept).toEqual([])
})
