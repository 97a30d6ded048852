import { readdir, rm, writeFile } from "node:fs/promises"
import { expect, onTestFinished, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { formWith } from "../support/pictures"
import { testUploads } from "../support/upload-rules"

const admin = await signInAsOwner()
const data = `${process.env.TEST_SHOP_FOLDER}/.gadgethub`

testUploads(() => ({
  url: process.env.TEST_SHOP_URL!,
  admin,
  base: "/static/",
  files: async () => [
    ...(await readdir(`${data}/uploads`)),
    ...(await readdir(`${data}/private`).catch(() => [])),
  ],
}))

test("a page that was put among the uploads by hand can't run in the shop's origin", async () => {
  await writeFile(`${data}/uploads/page.html`, "<script>alert(1)</script>")
  onTestFinished(() => rm(`${data}/uploads/page.html`))

  const { status, headers } = await admin.store.send("GET", "/static/page.html")

  expect([status, headers.get("content-security-policy")]).toEqual([
    200,
    "default-src 'none'; sandbox",
  ])
})

test("a sheet for the import can be downloaded by staff only", async () => {
  const sheet = "Product Id,Product Title"
  const [{ id, url }] = (await admin.post("/admin/uploads", formWith("files", ["a.csv", sheet])))
    .files

  expect(await admin.get(url)).toBe(sheet)
  expect((await admin.store.send("GET", url)).status).toBe(401)
  expect((await admin.store.send("GET", `/static/${id}`)).status).toBe(404)
})

test("the dashboard's export can be downloaded by staff only", async () => {
  const product = await admin.createProduct()
  await admin.post(`/admin/products/export?id=${product.id}`)
  const exported = async () =>
    (await admin.get("/admin/notifications")).notifications.find(({ data }) => data.file)?.data.file
      .url
  await expect.poll(exported).toBeDefined()
  const url = await exported()

  expect(await admin.get(url)).toContain(product.title)
  expect((await admin.store.send("GET", url)).status).toBe(401)
  expect((await admin.store.send("GET", `/static/${url.split("/").at(-1)}`)).status).toBe(404)
})
