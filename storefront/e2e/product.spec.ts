import { expect, test } from "./support/fixtures"
import { pageTitle, toast } from "./support/locators"
import { expectSoundPage, visit } from "./support/page-checks"
import { anySizeOf, addListedProducts, uploadPicture } from "./support/product-list"

const small = { RAM: "8GB", Storage: "128GB" }
const large = { RAM: "12GB", Storage: "256GB" }

test("the dialog follows each choice of colour and configuration @both", async ({
  page,
  admin,
}) => {
  const [black, blue] = [await uploadPicture(admin, "black"), await uploadPicture(admin, "blue")]
  const facts = { pta_status: "not_approved", condition: "open_box", earlier_price: 130_000 }
  const { path, products } = await addListedProducts(admin, page, [
    {
      description: "• 50 MP camera • 5000 mAh\n- Fast charging",
      images: [{ url: black }, { url: blue }],
      metadata: {
        notes: "Boxed",
        colors: { Black: { image: black }, Blue: { hex: "#2255cc", image: blue } },
      },
      variants: [
        { price: 100_000, options: { ...small, Color: "Black" } },
        { price: 100_000, options: { ...small, Color: "Blue" }, stock: 0 },
        { price: 120_000, options: { ...large, Color: "Blue" }, stock: 2, metadata: facts },
      ],
    },
  ])
  await visit(page, path)
  await page.getByRole("link", { name: /^View/ }).click()
  const dialog = page.getByRole("dialog", { name: products[0].title })
  await expect(dialog.getByRole("button", { name: "Add to Cart - Black" })).toBeVisible()
  await expect(dialog.getByRole("listitem")).toContainText(["50 MP", "5000 mAh", /^Fast charging/])
  await expect(dialog).not.toContainText(/PTA|left|Save|Additional Information/)
  await expect(dialog.getByRole("button", { name: "Show picture" })).toHaveCount(0)

  await dialog.getByRole("radio", { name: "Blue (Sold out)" }).check()
  await expect(dialog.locator("img")).toHaveAttribute("src", anySizeOf(blue))
  await dialog.getByRole("button", { name: "Sold Out" }).click()
  await expect(toast(page)).toContainText("Item Sold Out")

  const configurations = dialog.getByRole("group", { name: "Available Configurations" })
  await configurations.getByRole("radio", { name: "12GB / 256GB Rs. 120,000" }).check()
  await expect(dialog).toContainText(/Save Rs\. 10,000.*Non-PTA.*Open box.*Only 2 left/)
  await expectSoundPage(page)

  await dialog.getByRole("button", { name: "Add to Cart - Blue" }).click()
  await expect(toast(page)).toHaveText(/Added to cart.*12GB \/ 256GB, Blue/)
  await expect(page).toHaveURL(path)
})

test("View opens the dialog with no network, and the address follows @slow", async ({ page }) => {
  // Who is signed in, and what goes with the product, are asked for, but nothing waits for them.
  const unanswered = /\/store\/(account|suggestions)/
  await page.route(unanswered, () => {})
  await visit(page, "/categories/phone?sort=price_desc")
  const requests: string[] = []
  page.on("request", (request) => {
    const awaited = request.resourceType() === "fetch" && !unanswered.test(request.url())
    if (awaited) requests.push(request.url())
  })
  const view = page.getByRole("link", { name: /^View/ }).nth(9)
  const address = await view.getAttribute("href")
  await view.focus()
  const place = await page.evaluate(() => scrollY)

  await view.press("Enter")
  await expect(page.getByRole("dialog")).toBeVisible()
  await expect(page).toHaveURL(address!)
  await page.keyboard.press("Escape")
  await expect(page).toHaveURL("/categories/phone?sort=price_desc")
  await expect(view).toBeFocused()
  expect(await page.evaluate(() => scrollY)).toBe(place)
  expect(requests).toEqual([])

  await page.goForward()
  const title = await page.getByRole("dialog").getByRole("heading", { level: 2 }).textContent()
  await page.reload()
  await expect(pageTitle(page)).toHaveText(title!)
  await expect(page.getByRole("dialog")).toHaveCount(0)
})

test("a product's page keeps the chosen option in its address and its links @slow", async ({
  page,
  context,
  admin,
}) => {
  const { title, handle, variants } = await admin.createProduct({
    category: "charger",
    variants: [
      { price: 800, options: { Length: "1 m" } },
      { price: 1200, options: { Length: "2 m" } },
    ],
  })
  const address = `/products/${handle}?variant=${variants[1].id}`
  await visit(page, `/products/${handle}`)
  await page.getByRole("group", { name: "Length" }).getByRole("radio", { name: "2 m" }).check()
  await expect(page).toHaveURL(address)

  await visit(page, address)
  await expect(page.getByRole("radio", { name: "2 m" })).toBeChecked()
  await expectSoundPage(page)

  const ask = page.getByRole("link", { name: "Ask about this on WhatsApp" })
  const message = new URL((await ask.getAttribute("href"))!).searchParams.get("text")
  expect(message).toContain(`${title} (2 m)`)
  expect(message).toContain(address)

  await context.grantPermissions(["clipboard-read", "clipboard-write"])
  await page.getByRole("button", { name: "Share" }).click()
  await expect(toast(page)).toHaveText("Link copied")
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(address)
})

test("a product without choices shows thumbnails and its notes @slow", async ({ page, admin }) => {
  const urls = [await uploadPicture(admin, "red"), await uploadPicture(admin, "green")]
  const { handle } = await admin.createProduct({
    images: urls.map((url) => ({ url })),
    metadata: { notes: "Comes with a pouch" },
  })
  await visit(page, `/products/${handle}`)
  await expect(page.getByRole("main")).toContainText(/Additional Information\s*Comes with a pouch/)
  await expect(page.getByRole("radio")).toHaveCount(0)
  await page.getByRole("button", { name: "Show picture 2" }).click()
  await page.getByText("2/2").evaluate((counter) => counter.scrollIntoView({ block: "end" }))
  await expect(page.locator(`img[src*="${anySizeOf(urls[1]).source}"]`).first()).toBeInViewport({
    ratio: 0.9,
  })
})

test("a gallery loads its far pictures only once the shopper moves on @slow", async ({
  page,
  admin,
}) => {
  const colors = ["red", "green", "blue", "gray", "black"]
  const urls = await Promise.all(colors.map((color) => uploadPicture(admin, color)))
  const { handle } = await admin.createProduct({ images: urls.map((url) => ({ url })) })
  const slides = page.locator(".cursor-zoom-in img")

  await visit(page, `/products/${handle}`)
  await expect(slides).toHaveCount(3)
  await page.getByRole("button", { name: "Next picture" }).first().click()
  await expect(slides).toHaveCount(5)
})

test("a link to the dialog of a product that is gone says so @slow", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/404.*long-gone/)
  await visit(page, "/covers?product=long-gone")
  await expect(page.getByRole("dialog")).toContainText("This product is no longer listed")
  await page.getByRole("button", { name: "Keep Browsing" }).click()
  await expect(page).toHaveURL("/covers")
})

test("the dialog's choice outlives a reload, and a double tap adds nothing that lies under it @slow", async ({
  page,
  admin,
}) => {
  const variants = [
    { price: 40_000, options: small },
    { price: 55_000, options: large },
  ]
  const { path } = await addListedProducts(admin, page, [
    { variants },
    { variants },
    { variants },
    { variants },
  ])
  await visit(page, path)
  await page.getByRole("link", { name: /^View/ }).first().click()
  await page.getByRole("radio", { name: /12GB/ }).check()
  await expect(page).toHaveURL(/variant=/)
  await page.reload()
  await expect(page.getByRole("radio", { name: /12GB/ })).toBeChecked()

  await visit(page, path)
  await page.getByRole("link", { name: /^View/ }).first().click()
  const add = page.getByRole("button", { name: "Add to Cart" })
  await add.hover()
  await page.evaluate(() =>
    document.addEventListener("click", () => (window.taps = (window.taps ?? 0) + 1)),
  )
  await add.dblclick({ delay: 40 })

  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible()
  expect(await page.evaluate(() => window.taps)).toBe(1)
})

test("an old link to a deleted product says so, and offers the nearest", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/404.*galaxy-a14/)
  expect((await visit(page, "/products/samsung-galaxy-a14"))?.status()).toBe(404)

  await expect(pageTitle(page)).toHaveText("This product is no longer listed")
  await expectSoundPage(page)
  await page
    .getByRole("link", { name: /Samsung Galaxy/ })
    .first()
    .click()
  await expect(page.getByRole("button", { name: "Add to Cart" })).toBeVisible()
})
