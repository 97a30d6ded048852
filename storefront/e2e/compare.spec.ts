import { expect, test, unique } from "./support/fixtures"
import { toast } from "./support/locators"
import { expectSoundPage, visit } from "./support/page-checks"

const withSpecs = (Battery: string) => ({
  metadata: {
    specs: Object.entries({ Display: "6.1-inch", Battery }).map(([name, value]) => ({
      name,
      value,
    })),
  },
})

test("a shopper compares two phones, shares the address, and buys one @slow", async ({
  page,
  admin,
}) => {
  const variants = [
    { price: 50_000, options: { Storage: "128GB" } },
    { price: 60_000, options: { Storage: "256GB" } },
  ]
  const [one, other] = await admin.createProducts([
    { title: unique("Aster"), variants, ...withSpecs("4000 mAh") },
    { title: unique("Birch"), price: 60_000, ...withSpecs("5000 mAh") },
  ])
  const row = (name: string) => page.locator("tbody").filter({ hasText: new RegExp(`^${name}`) })

  await visit(page, `/products/${one.handle}`)
  await expect(page.getByRole("row", { name: "Battery" })).toContainText("4000 mAh")
  await page.getByRole("link", { name: "Compare" }).click()
  await page.getByRole("button", { name: "Add a Phone" }).click()
  await expect(page.getByRole("dialog")).toBeVisible()
  await page.goBack()
  await expect(page.getByRole("dialog")).toBeHidden()
  await page.getByRole("button", { name: "Add a Phone" }).click()
  await page.getByLabel("Search phones").fill(other.title)
  await expectSoundPage(page)
  await page.getByRole("button", { name: other.title }).click()

  await expect(row("Price")).toHaveText("Price · differsRs. 50,000Rs. 60,000")
  await expect(row("Battery")).toContainText("differs")
  await expect(row("Display")).toHaveText("Display6.1-inch6.1-inch")
  await row("Price").scrollIntoViewIfNeeded()
  await expect(
    page.getByRole("button", { name: new RegExp(`^Add to Cart.*${other.title}`) }),
  ).toBeInViewport()
  await expectSoundPage(page)

  await page.getByLabel(`Configuration of ${one.title}`).selectOption("256GB")
  await expect(row("Price")).toHaveText("PriceRs. 60,000Rs. 60,000")
  await visit(page, page.url())
  await expect(page).toHaveTitle(new RegExp(`^${one.title} vs ${other.title}`))
  await expect(row("Storage")).toHaveText("Storage256GBNot listed")

  await page.getByLabel("Only Differences").check()
  await expect(page.locator("tbody")).toHaveText([/^Battery/])
  await page.getByRole("button", { name: `Remove ${other.title}` }).click()
  await expect(row("Price")).toHaveText("PriceRs. 60,000")
  await page.getByRole("button", { name: /^Add to Cart/ }).click()
  await expect(toast(page)).toContainText(`${one.title} · 256GB`)

  // Under the pointer a toast never times out, so only arriving can take it away.
  await toast(page).hover()
  await page.getByRole("link", { name: "Cart, 1 item" }).press("Enter")
  await expect(toast(page)).toHaveCount(0)
})

test("four phones are the most, and fit the page @slow", async ({ page }) => {
  const models = ["s24", "s24-plus", "s24-ultra", "a55", "a16"]

  await visit(page, `/compare?${models.map((model) => `phone=samsung-galaxy-${model}`).join("&")}`)

  await expect(page.getByRole("columnheader")).toHaveCount(4)
  await expect(page.getByRole("button", { name: "Add a Phone" })).toBeHidden()
  await expectSoundPage(page)
})

test("the names stay on screen, each under its column @both @slow", async ({ page }) => {
  const models = ["s24", "s24-plus", "s24-ultra", "a55"]
  await visit(page, `/compare?${models.map((model) => `phone=samsung-galaxy-${model}`).join("&")}`)
  const buttons = page.getByRole("button", { name: /^(Add to Cart|Sold Out)/ })
  const prices = page.locator("tbody").first().getByRole("cell")
  async function expectUnderItsColumn(place: number) {
    await expect(buttons.nth(place)).toBeInViewport({ ratio: 0.5 })
    await expect(async () => {
      const [button, price] = await Promise.all(
        [buttons, prices].map((all) => all.nth(place).boundingBox()),
      )
      expect(button.x + button.width / 2).toBeCloseTo(price.x + price.width / 2, -0.5)
    }).toPass()
  }

  await prices.last().evaluate((cell) => cell.scrollIntoView({ block: "center", inline: "end" }))
  await expectUnderItsColumn(3)

  await buttons.last().focus()
  for (let step = 0; step < 3; step++) await page.keyboard.press("Shift+Tab")
  await expectUnderItsColumn(0)
})

test("a link to a phone that has gone says so, and leads on @slow", async ({ page }) => {
  await visit(page, "/compare?phone=gone")

  await expect(page.getByRole("main")).toContainText(
    "A phone in this link is no longer in the shop.",
  )
  await expect(page.getByRole("button", { name: "Add a Phone" })).toBeVisible()
})
