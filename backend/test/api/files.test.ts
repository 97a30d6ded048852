import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"

const admin = await signInAsOwner()

async function upload(...files: File[]) {
  const form = new FormData()
  for (const file of files) form.append("files", file)
  return (await admin.post("/admin/uploads", form)).files
}

test("uploads of one name stay apart, at addresses without an origin", async () => {
  const contents = ["first", "second", "third"]

  const files = await upload(...contents.map((text) => new File([text], "my photo #1.txt")))

  expect(files.map(({ url }) => url)).toEqual(Array(3).fill(expect.stringMatching(/^\/static\//)))
  expect(await Promise.all(files.map(({ url }) => admin.store.get(url)))).toEqual(contents)
})

test("an uploaded page can't run in the shop's origin", async () => {
  const [{ url }] = await upload(new File(["<script>alert(1)</script>"], "page.html"))

  const { headers } = await admin.store.send("GET", url)

  expect(headers.get("content-security-policy")).toBe("default-src 'none'; sandbox")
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
