import { expect, test, unique } from "./support/fixtures"
import { card, cardTitles } from "./support/locators"
import { expectSoundPage, visit } from "./support/page-checks"
import { addListedProducts } from "./support/product-list"

const memory = (RAM: string, Storage: string, price: number) => ({
  price,
  options: { RAM, Storage },
})

test("filters hold for one configuration together, and live in the address @both", async ({
  page,
  admin,
}) => {
  const { path, products } = await addListedProducts(admin, page, [
    { variants: [memory("4GB", "64GB", 40_000), memory("8GB", "256GB", 60_000)] },
    { variants: [memory("4GB", "64GB", 30_000), memory("8GB", "128GB", 48_000)] },
  ])
  const [, match] = products
  await visit(page, path)
  await page.getByRole("button", { name: "Filters" }).click()
  const sheet = page.getByRole("dialog", { name: "Filters" })
  await sheet.getByRole("checkbox", { name: "8GB 2", exact: true }).check()
  await sheet.getByLabel("Max").fill("Rs. 50,000")
  await expect(sheet.getByRole("checkbox", { name: "8GB 1", exact: true })).toBeChecked()
  await expect(sheet.getByRole("checkbox", { name: "256GB 0" })).toBeDisabled()
  await expectSoundPage(page)
  await sheet.getByRole("button", { name: "Show 1 item" }).click()

  await expect(page).toHaveURL(`${path}?ram=8GB&max_price=50000`)
  await page.reload()
  await expect(cardTitles(page)).toHaveText([match.title])
  await expect(card(page, match.title)).toContainText(/8GB \/ 128GB.*Rs\. 48,000/)

  await page.getByRole("link", { name: "Remove filter: Under Rs. 50,000" }).click()
  await expect(cardTitles(page)).toHaveCount(2)
  await page.goBack()
  await expect(cardTitles(page)).toHaveCount(1)
})

test("brand, condition and availability each narrow a list @slow", async ({ page, admin }) => {
  const used = [{ price: 1000, metadata: { condition: "used" } }]
  const { path, products } = await addListedProducts(admin, page, [
    { brand: "vivo", variants: used },
    { brand: "vivo", metadata: { sold_out: true } },
    { brand: "vivo" },
    { brand: "itel", variants: used },
  ])
  await visit(page, path)
  await page.getByRole("button", { name: "Filters" }).click()
  for (const name of ["Vivo 3", "In stock 2", "Used 1"]) {
    await page.getByRole("checkbox", { name }).check()
  }
  await page.getByRole("button", { name: "Show 1 item" }).click()
  await expect(cardTitles(page)).toHaveText([products[0].title])

  await visit(page, `${path}?brand=oppo`)
  await page.getByRole("link", { name: "Clear Filters" }).click()
  await expect(cardTitles(page)).toHaveCount(4)
})

test("a budget link lists only the phones within it @slow", async ({ page, admin }) => {
  const [within, ...others] = await admin.createProducts([
    { title: unique("Budget phone"), price: 49_999 },
    { price: 50_001 },
    { price: 900, category: "cover" },
  ])
  await visit(page, "/")
  await page.getByRole("link", { name: "Under Rs. 50,000" }).click()
  await expect(page).toHaveTitle(/^Phones · Under Rs\. 50,000/)
  await expect(card(page, within.title)).toBeVisible()
  for (const { title } of others) await expect(card(page, title)).toHaveCount(0)
})

test("a mangled address still shows the list @slow", async ({ page }) => {
  const response = await visit(page, "/covers?page=-1&sort=x&max_price=abc&condition=%00&ram=,")
  expect(response?.status()).toBe(200)
  await expect(cardTitles(page).first()).toBeVisible()
})

test("Back closes the filters and the menu, offline too, and stays on the page", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED/)
  await visit(page, "/covers")
  await visit(page, "/categories/phone")
  await page.getByRole("button", { name: "Filters" }).click()
  await page.getByLabel("Max (Rs.)").fill("۵۰۰۰۰")
  await expect(page.getByLabel("Max (Rs.)")).toHaveValue("50000")
  await page.goBack()
  await expect(page.getByRole("dialog")).toBeHidden()

  await page.getByRole("button", { name: "Menu" }).click()
  await expect(page.getByRole("dialog")).toBeVisible()
  await page.context().setOffline(true)
  await page.goBack()
  await expect(page.getByRole("dialog")).toBeHidden()
  await expect(cardTitles(page).first()).toBeVisible()
  await page.context().setOffline(false)

  await page.getByRole("button", { name: "Filters" }).click()
  await page.getByRole("checkbox", { name: /^Non-PTA/ }).check()
  await page.getByRole("button", { name: /^Show/ }).click()
  await expect(page).toHaveURL("/categories/phone?pta=not_approved")
  await page.goBack()
  await expect(page).toHaveURL("/categories/phone")
  await page.goBack()
  await expect(page).toHaveURL("/covers")
})

test("a price is read as people type it, and one that can't be read is refused @slow", async ({
  page,
}) => {
  await visit(page, "/categories/phone")
  await page.getByRole("button", { name: "Filters" }).click()
  const [min, max] = ["Min", "Max"].map((name) => page.getByLabel(`${name} (Rs.)`))
  const show = page.getByRole("button", { name: /^Show \d+/ })

  for (const typed of ["45.000", "0"]) {
    await max.fill(typed)
    await show.click()
    await expect(max).toHaveJSProperty("validationMessage", "Enter a price, like 50000.")
  }
  await page.getByRole("button", { name: "Clear All" }).click()
  await expect(max).toBeEmpty()

  await min.pressSequentially("20,000.00")
  await max.pressSequentially("1.5 lac")
  await show.click()
  await expect(page).toHaveURL(/min_price=20000&max_price=150000/)
})

test("Filters waits for a list that is on its way, whose arrival would close it @slow", async ({
  page,
}) => {
  await visit(page, "/categories/phone")
  const results = Promise.withResolvers<void>()
  await page.route("/search.data*", (route) => results.promise.then(() => route.continue()))
  const filters = page.getByRole("button", { name: "Filters" })
  await page.getByRole("combobox", { name: "Search" }).fill("galaxy")
  await page.keyboard.press("Enter")

  await expect(filters).toBeDisabled()
  results.resolve()
  await filters.click()

  await expect(page).toHaveURL(/\/search\?q=galaxy/)
  await expect(page.getByRole("dialog", { name: "Filters" })).toBeVisible()
})

test("a button is dimmed until the script that it needs has come @slow", async ({ page }) => {
  const scripts = Promise.withResolvers<void>()
  await page.route("/assets/*.js", (route) => scripts.promise.then(() => route.continue()))
  await page.goto("/categories/phone", { waitUntil: "commit" })
  const button = page.getByRole("button", { name: "Filters" })
  await expect(button).toHaveCSS("opacity", "0.45")

  scripts.resolve()
  await expect(button).toHaveCSS("opacity", "1")
  await button.click()
  await expect(page.getByRole("dialog")).toBeVisible()
})
