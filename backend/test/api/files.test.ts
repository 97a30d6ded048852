import { readdir, rm, writeFile } from "node:fs/promises"
import { expect, onTestFinished, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { testUploads } from "../support/upload-rules"

const admin = await signInAsOwner()
const data = `${process.env.TEST_SHOP_FOLDER}/.gadgethub`

testUploads(() => ({
  url: process.env.TEST_SHOP_URL!,
  admin,
  base: `${process.env.TEST_SHOP_URL}/static/`,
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
