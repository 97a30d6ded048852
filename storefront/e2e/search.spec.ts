import { expect, test, unique } from "./support/fixtures"
import { cardTitles, pageTitle, searchBox } from "./support/locators"
import { expectSoundPage, visit } from "./support/page-checks"

const SUGGESTIONS = { name: "Suggestions" }

test("from two characters on, five products are suggested with their prices @slow", async ({
  page,
}) => {
  await visit(page, "/phones/new")
  await searchBox(page).fill("s")
  await expect(searchBox(page)).toHaveAttribute("aria-expanded", "false")
  await searchBox(page).fill("sa")
  const options = page.getByRole("listbox", SUGGESTIONS).getByRole("option")
  await expect(options).toHaveText(Array(5).fill(/Rs\. [\d,]+/))
  await searchBox(page).press("Escape")
  await expect(options).toHaveCount(0)
  await expect(searchBox(page)).toHaveValue("sa")
})

test("a suggestion opens its dialog over the page that it belongs to", async ({ page, admin }) => {
  const { title } = await admin.createProduct({ title: unique("Pixel"), brand: "google-pixel" })
  await visit(page, "/covers")
  await searchBox(page).fill(title)
  await page.getByRole("option", { name: title }).click()
  await expect(page.getByRole("dialog", { name: title })).toBeVisible()
  await page.getByRole("button", { name: "Close" }).click()
  await expect(page).toHaveURL("/phones/new/google-pixel")
})

test("a phone is found, chosen and put in the cart by keyboard alone @both @slow", async ({
  page,
  admin,
}) => {
  const { title } = await admin.createProduct({
    title: unique("Keyboard"),
    variants: [
      { price: 20_000, options: { Storage: "64GB" } },
      { price: 25_000, options: { Storage: "128GB" } },
    ],
  })
  const { keyboard } = page
  async function tabTo(target: ReturnType<typeof searchBox>) {
    await expect(async () => {
      await keyboard.press("Tab")
      expect(await target.evaluate((element) => element === document.activeElement)).toBe(true)
    }).toPass({ intervals: [0] })
  }

  await visit(page, "/covers")
  await tabTo(searchBox(page))
  await keyboard.type(title)
  await expect(page.getByRole("option").first()).toContainText(title)
  await keyboard.press("ArrowDown")
  await keyboard.press("Enter")
  await tabTo(page.getByRole("radio", { name: "64GB" }))
  await keyboard.press("ArrowDown")
  await tabTo(page.getByRole("button", { name: "Add to Cart" }))
  await keyboard.press("Enter")
  await tabTo(page.getByRole("link", { name: "Cart, 1 item" }))
  await keyboard.press("Enter")
  await expect(page).toHaveURL("/cart")
  await expect(page.getByRole("main")).toContainText("Rs. 25,250")
})

test("Enter opens all results, and a slip of the thumb is forgiven @slow", async ({ page }) => {
  await visit(page, "/")
  await searchBox(page).fill("samsng a15")
  await searchBox(page).press("Enter")
  await expect(page).toHaveURL("/search?q=samsng+a15")
  await expect(cardTitles(page).first()).toContainText("Galaxy A15")
  await searchBox(page).click()
  await expect(page.getByRole("listbox", SUGGESTIONS)).toBeVisible()
  await expectSoundPage(page)
})

test("signs, quotes and Urdu are just text", async ({ page }) => {
  const words = `%_ "zzqx" & ژژژ, <b>`
  await visit(page, "/phones/new")
  await searchBox(page).fill(words)
  await expect(page.getByRole("search")).toContainText("No products found")
  await searchBox(page).press("Enter")
  await expect(pageTitle(page)).toContainText(words)
  await expect(page.getByRole("heading", { name: "No products found" })).toBeVisible()
})

test("a slow answer never replaces a newer one @slow", async ({ page }) => {
  const release = Promise.withResolvers<void>()
  const released = Promise.withResolvers<void>()
  await page.route("**/store/catalog?q=iphone*", async (route) => {
    const response = await route.fetch()
    await release.promise
    await route.fulfill({ response })
    released.resolve()
  })
  await visit(page, "/phones/new")
  const asked = page.waitForRequest("**/store/catalog?q=iphone*")
  await searchBox(page).fill("iphone")
  await asked
  await searchBox(page).fill("redmi note")
  await expect(page.getByRole("option").first()).toContainText("Redmi")

  release.resolve()
  await released.promise
  await searchBox(page).press("ArrowDown")
  await expect(page.getByRole("option", { selected: true })).toContainText("Redmi")
})

test("a failed search says so, and the next one works @slow", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/503/)
  await page.route("**/store/catalog?q=iphone*", (route) => route.fulfill({ status: 503 }))
  await visit(page, "/phones/new")
  await searchBox(page).fill("iphone")
  await expect(page.getByRole("search")).toContainText("Search failed")
  await searchBox(page).fill("redmi")
  await expect(page.getByRole("option").first()).toContainText("Redmi")
})

test("what was understood can be removed, and what was left out is said", async ({ page }) => {
  await visit(page, `/search?q=${encodeURIComponent("ifone 30k se kam")}`)
  await expect(page.getByText("Nothing matches all of that")).toContainText("Under Rs. 30,000")
  await expectSoundPage(page)

  await page.getByRole("link", { name: "Remove from the search: iPhone" }).click()

  await expect(page.getByRole("navigation", { name: "Understood as" })).toHaveText(
    "Under Rs. 30,000",
  )
  await expect(page.getByText("Nothing matches all of that")).toBeHidden()
})
