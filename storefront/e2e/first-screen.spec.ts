import type { Page } from "@playwright/test"
import sharp from "sharp"
import { checkout, line } from "../../backend/test/support/orders"
import { expect, test, unique } from "./support/fixtures"
import { DESKTOP, expectSoundPage, visit } from "./support/page-checks"
import { addListedProducts, untilPageShows, uploadPicture } from "./support/product-list"

test.use({ viewport: { width: 360, height: 640 } })

const LONG_NAME = "Test product whose name is long enough to take three whole lines"

/** Where the products' prices stand that are wholly on the screen. */
function pricesInSight(page: Page) {
  return page
    .getByRole("listitem")
    .getByText(/^(From )?Rs\. [\d,]+$/)
    .evaluateAll((prices) =>
      prices
        .filter((price) => price.tagName !== "S")
        .map((price) => price.getBoundingClientRect())
        .filter(
          ({ bottom, right, height }) => height > 0 && bottom <= innerHeight && right <= innerWidth,
        )
        .map(({ top }) => top),
    )
}

test("every list starts with two prices, side by side @slow", async ({ page, admin }) => {
  const used = {
    price: 31_000,
    metadata: { condition: "used", pta_status: "not_approved", earlier_price: 35_000 },
  }
  const [, last] = await admin.createProducts([
    { title: unique(LONG_NAME), brand: "samsung", variants: [used] },
    { brand: "samsung" },
  ])
  await untilPageShows(page, "/phones/new/samsung", last.title)
  for (const path of [
    "/",
    "/phones/new/samsung",
    "/phones/used",
    "/covers",
    "/categories/phone?brand=samsung&in_stock=true&max_price=400000",
    "/search?q=samsung+under+400k",
  ]) {
    await visit(page, path)
    const [left, right] = await pricesInSight(page)
    expect(left, path).toBeDefined()
    expect(right, path).toBe(left)
  }
})

test("a square poster is shown large on a phone, and no slide hides the prices @slow", async ({
  page,
  admin,
}) => {
  const poster = await sharp({
    create: { width: 1080, height: 1080, channels: 3, background: "green" },
  })
    .jpeg()
    .toBuffer()
  const form = new FormData()
  form.append("file", new File([new Uint8Array(poster)], "poster.jpg"))
  const { image } = await admin.post("/admin/carousel", form)
  try {
    await admin.post(`/admin/carousel/${image.id}`, { display_order: 0 })
    const slide = page.getByRole("group", { name: /^1 of/ })
    await expect(async () => {
      await visit(page, "/")
      expect(await slide.locator("img").getAttribute("src")).toContain(
        encodeURIComponent(image.image_url),
      )
    }).toPass()
    expect((await slide.locator("img").boundingBox())!.height).toBeGreaterThan(240)
    expect(await pricesInSight(page)).toHaveLength(2)

    await page.setViewportSize(DESKTOP)
    expect((await slide.boundingBox())!.height).toBeLessThan(DESKTOP.height / 2)
    // Other tests' categories make the links above it taller than a real shop's.
    await page.evaluate((y) => scrollBy(0, y), (await slide.boundingBox())!.y - 170)
    expect(await pricesInSight(page)).toHaveLength(6)
  } finally {
    await admin.delete(`/admin/carousel/${image.id}`)
    await expect.poll(async () => (await page.request.get("/")).text()).not.toContain(image.id)
  }
})

test("a card's price is the lowest that can be bought, with From only where there are dearer ones @slow", async ({
  page,
  admin,
}) => {
  const storage = (Storage: string, price: number, stock?: number) => ({
    options: { Storage },
    price,
    stock,
  })
  const { path } = await addListedProducts(admin, page, [
    { variants: [storage("64GB", 10_000, 0), storage("128GB", 30_000), storage("256GB", 40_000)] },
    { variants: [storage("64GB", 20_000), storage("128GB", 25_000, 0)] },
  ])
  await expect(async () => {
    await visit(page, `${path}?sort=price_asc`)
    const prices = page.getByRole("article").locator("p", { hasText: "Rs." })
    expect(await prices.allInnerTexts()).toEqual(["Rs. 20,000", "From Rs. 30,000"])
  }).toPass()
})

test("a used phone's first screen has its name, price, PTA status, warranty and notes", async ({
  page,
  admin,
  changeShop,
}) => {
  await changeShop({ promises: { warranty: "1 year official warranty", returns: "7-day returns" } })
  const facts = { condition: "used", pta_status: "not_approved", warranty: "7 days checking" }
  const notes = "Battery health 86%. A light scratch on the left edge, and no box."
  const { handle, title } = await admin.createProduct({
    title: unique(LONG_NAME),
    images: [{ url: await uploadPicture(admin, "gray") }],
    metadata: { notes },
    variants: [{ price: 139_000, metadata: facts }],
  })
  await visit(page, `/products/${handle}`)

  const bar = (await page.getByRole("button", { name: "Order on WhatsApp" }).boundingBox())!
  for (const text of [
    title,
    "Rs. 139,000",
    "Non-PTA",
    "Warranty: 7 days checking",
    notes,
    "7-day returns",
  ]) {
    const { y, height } = (await page
      .getByRole("main")
      .getByText(text, { exact: true })
      .first()
      .boundingBox())!
    expect(y + height, text).toBeLessThan(bar.y)
  }
  await expect(page.getByRole("main")).not.toContainText("1 year official warranty")
  await expectSoundPage(page)
})

test("a picture zooms over the product's dialog, and Escape or Back closes only that @slow", async ({
  page,
  admin,
}) => {
  const urls = [await uploadPicture(admin, "red"), await uploadPicture(admin, "blue")]
  const { path, products } = await addListedProducts(admin, page, [
    { images: urls.map((url) => ({ url })) },
  ])
  await visit(page, path)
  await page.getByRole("link", { name: /^View/ }).click()
  const zoomed = page.getByRole("dialog", { name: "Pictures of" })
  const picture = zoomed.getByRole("img", { name: products[0].title })

  for (const close of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
    await page.getByRole("button", { name: "Zoom" }).click()
    await expect(picture).toBeVisible()
    // A picture is laid out again once its size is known.
    await expect(async () => {
      await zoomed.getByRole("button", { name: "Zoom" }).click()
      expect((await picture.boundingBox())!.width).toBeGreaterThan(700)
    }).toPass()
    await page.keyboard.press("ArrowRight")
    await close()
    await expect(zoomed).toHaveCount(0)
    await expect(page.getByRole("button", { name: "Zoom" })).toBeFocused()
  }
  await page.getByRole("button", { name: "Close" }).click()
  await expect(page).toHaveURL(path)
})

test("an order's first screen has the item, what is due and the chat @slow", async ({
  page,
  admin,
}) => {
  const phone = await admin.createProduct({ price: 80_000 })
  const { order } = (await checkout(admin.store, [line(phone.variants[0])])).body
  await visit(page, order.url)

  await expect(page.getByRole("listitem").filter({ hasText: phone.title })).toBeInViewport({
    ratio: 1,
  })
  await expect(page.getByText("Left to payRs. 80,250")).toBeInViewport({ ratio: 1 })
  await expect(page.getByRole("link", { name: "Open WhatsApp" })).toBeInViewport({ ratio: 1 })
})
