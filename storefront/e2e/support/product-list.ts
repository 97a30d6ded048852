import { expect, type Page } from "@playwright/test"
import sharp from "sharp"
import type { Admin, TestProduct } from "../../../backend/test/support/admin"

/** Waits out the moment in which the page cache may still hold a page from before a change. */
export async function untilPageShows(page: Page, path: string, text: string): Promise<void> {
  const html = async (): Promise<string> => (await page.request.get(path)).text()
  await expect.poll(html, { intervals: [100] }).toContain(text)
}

/** Puts products in a category of their own, so that its page lists them and nothing else. */
export async function addListedProducts(admin: Admin, page: Page, given: TestProduct[]) {
  const { handle, name } = await admin.createCategory()
  const products = await admin.createProducts(given.map((each) => ({ ...each, category: handle })))
  const path = `/categories/${handle}`
  await untilPageShows(page, path, `>${given.length} item`)
  return { path, name, products }
}

/** Uploads a square of one colour, and gives its address. */
export async function uploadPicture(admin: Admin, background: string): Promise<string> {
  const square = sharp({ create: { width: 800, height: 800, channels: 3, background } })
  const form = new FormData()
  const content = new Uint8Array(await square.png().toBuffer())
  form.append("files", new File([content], `${background}.png`, { type: "image/png" }))
  return new URL((await admin.post("/admin/uploads", form)).files[0].url).pathname
}

/** Matches an upload's address at any size. */
export function anySizeOf(upload: string): RegExp {
  return new RegExp(upload.split("/").at(-1)!)
}
