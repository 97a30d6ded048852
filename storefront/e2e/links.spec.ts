import type { APIRequestContext } from "@playwright/test"
import sharp from "sharp"
import { expect, test } from "./support/fixtures"
import { visit } from "./support/page-checks"
import { addListedProducts, uploadPicture } from "./support/product-list"

/** What a crawler reads: the server's HTML, with no script run. */
async function preview(request: APIRequestContext, path: string, headers = {}) {
  const html = await (await request.get(path, { headers })).text()
  const tags = html.slice(0, 4000).matchAll(/property="og:(\w+)" content="([^"]*)"/g)
  return Object.fromEntries(
    Array.from(tags, ([, name, content]) => [name, content?.replaceAll("&amp;", "&")]),
  )
}

test("a product's link previews with its price and a small JPEG", async ({ request, admin }) => {
  const images = [{ url: await uploadPicture(admin, "teal") }]
  const { handle, title } = await admin.createProduct({ price: 224_999, images })
  const path = `/products/${handle}`
  const tags = await preview(request, `${path}?fbclid=1`, { host: "elsewhere.example" })
  expect(tags).toMatchObject({ title, description: "Rs. 224,999" })
  expect(new URL(tags.url)).toMatchObject({ pathname: path, search: "" })
  expect(tags.url + tags.image).not.toContain("elsewhere")

  const picture = await (await request.get(tags.image)).body()
  expect(await sharp(picture).metadata()).toMatchObject({ format: "jpeg", width: 1200 })
  expect(picture.length).toBeLessThan(300_000)
})

test("every list has a title and a preview of its own", async ({ request }) => {
  const paths = ["/", "/?page=2", "/phones/new", "/phones/new/huawei", "/phones/used", "/other"]
  const titles = new Set()
  for (const path of [...paths, "/other?in_stock=true", "/search?q=iphone"]) {
    const tags = await preview(request, path)
    expect(tags, path).toMatchObject({
      description: expect.stringMatching(/\w/),
      image: expect.stringMatching(/^http/),
    })
    expect(tags.url.endsWith(path)).toBe(true)
    titles.add(tags.title)
  }
  expect(titles.size).toBe(paths.length + 2)
})

test("pictures come resized, and wait below the first screen", async ({ page, admin }) => {
  const images = [{ url: await uploadPicture(admin, "olive") }]
  const { path } = await addListedProducts(admin, page, Array(5).fill({ images }))
  await visit(page, path)
  const pictures = page.getByRole("article").locator("img")
  await expect(pictures.first()).toHaveAttribute("loading", "eager")
  await expect(pictures.last()).toHaveAttribute("loading", "lazy")
  const chosen = await pictures.first().evaluate((image: HTMLImageElement) => image.currentSrc)
  const picture = await (await page.request.get(chosen)).body()
  expect(await sharp(picture).metadata()).toMatchObject({ format: "webp", width: 192 })
})

test("the resizer takes only the shop's own files, at its own sizes", async ({
  request,
  admin,
  baseURL,
}) => {
  const own = await uploadPicture(admin, "navy")
  const status = async (src: string, w: number) =>
    (await request.get("/img", { params: { src, w } })).status()
  expect(await status(own, 320)).toBe(200)
  expect(await status(own, 321)).toBe(400)
  expect(await status(baseURL + own, 320)).toBe(200)
  expect(await status(`https://example.com${own}`, 320)).toBe(400)
  expect(await status("/static/../health", 320)).toBe(400)
  expect(await status("/static/missing.png", 320)).toBe(404)
})
