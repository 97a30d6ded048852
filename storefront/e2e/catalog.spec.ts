import { BRAND_NAMES } from "#contract/taxonomy"
import { expect, test, unique } from "./support/fixtures"
import { card, cardTitles, pageTitle } from "./support/locators"
import { expectSoundPage, visit } from "./support/page-checks"
import { untilPageShows } from "./support/product-list"

test("home lists the newest first, without mystery boxes @slow", async ({ page, admin }) => {
  const older = await admin.createProduct({ category: "gadget" })
  const box = await admin.createProduct({ title: unique("Grand MYSTERY Box"), category: "other" })
  const newer = await admin.createProduct({ category: "cover" })
  await untilPageShows(page, "/", newer.title)

  await visit(page, "/")
  await expect(cardTitles(page).nth(0)).toHaveText(newer.title)
  await expect(cardTitles(page).nth(1)).toHaveText(older.title)
  await expectSoundPage(page)

  await visit(page, "/other")
  await expect(card(page, box.title)).toBeVisible()
})

test("the grid has two columns on a phone and six on the widest screen @slow", async ({ page }) => {
  const columns = () =>
    page
      .getByRole("article")
      .evaluateAll((cards) => new Set(cards.map((each) => each.getBoundingClientRect().x)).size)
  await visit(page, "/")
  expect(await columns()).toBe(2)
  await page.setViewportSize({ width: 1920, height: 1080 })
  expect(await columns()).toBe(6)
})

for (const [path, category, title] of [
  ["/headphones", "headphone", "Headphones"],
  ["/covers", "cover", "Covers"],
  ["/chargers", "charger", "Chargers"],
  ["/other", "other", "Mystery Box"],
] as const) {
  test(`${path} lists its own category @slow`, async ({ page, admin }) => {
    const [own, foreign] = await admin.createProducts([{ category }, { category: "gadget" }])
    await untilPageShows(page, path, own.title)
    await visit(page, path)
    await expect(pageTitle(page)).toHaveText(title)
    await expect(page).toHaveTitle(new RegExp(`^${title} \\|`))
    await expect(card(page, foreign.title)).toHaveCount(0)
    await expectSoundPage(page)
  })
}

test("the brand picker leads to a brand's phones, and back", async ({ page, admin }) => {
  const [phone, ...others] = await admin.createProducts([
    { title: unique("Tecno Spark 20"), brand: "tecno" },
    { brand: "tecno", category: "charger" },
    { brand: "sparkx" },
  ])
  await untilPageShows(page, "/phones/new/tecno", phone.title)

  await visit(page, "/phones/new")
  const tiles = page.getByRole("list", { name: "Brands" }).getByRole("link")
  await expect(tiles).toContainText(Object.values(BRAND_NAMES))
  const paths = await tiles.evaluateAll((links) => links.map((link) => link.getAttribute("href")))
  expect(paths.slice(0, 13).join(" ").replaceAll("/phones/new/", "")).toBe(
    "samsung iphone infinix google-pixel realme sparkx tecno vivo redmi honor oppo itel huawei",
  )
  await expectSoundPage(page)

  await tiles.filter({ hasText: "Tecno" }).click()
  await expect(page).toHaveURL("/phones/new/tecno")
  await expect(card(page, phone.title)).toBeVisible()
  for (const { title } of others) await expect(card(page, title)).toHaveCount(0)
  await expectSoundPage(page)

  await page.getByRole("link", { name: "Back to Brands" }).click()
  await expect(page).toHaveURL("/phones/new")
})

test("a category that staff add says it is empty, then gets its link @both @slow", async ({
  page,
  admin,
}) => {
  const { handle, name } = await admin.createCategory()
  const path = `/categories/${handle}`
  const link = page.getByRole("link", { name }).first()
  await untilPageShows(page, path, "Check back soon!")
  await visit(page, path)
  await expect(page.getByRole("heading", { name: `No ${name} Available` })).toBeVisible()
  await expect(link).toHaveCount(0)
  await expectSoundPage(page)

  const product = await admin.createProduct({ category: handle })
  await untilPageShows(page, "/covers", path)
  await visit(page, "/covers")
  const menu = page.getByRole("button", { name: "Menu", exact: true })
  if (await menu.isVisible()) await menu.click()
  await link.click()
  await expect(cardTitles(page)).toHaveText([product.title])
})

test("used phones have a page, where none is badged as new @slow", async ({ page, admin }) => {
  const [used, fresh] = await admin.createProducts([
    { variants: [{ price: 30_000, metadata: { condition: "used" } }] },
    { price: 30_000 },
  ])
  await untilPageShows(page, "/phones/used", used.title)
  await visit(page, "/")
  await page.getByRole("link", { name: "Used Phones" }).click()
  await expect(pageTitle(page)).toHaveText("Used Phones")
  await expect(card(page, used.title)).toContainText("USED")
  await expect(card(page, fresh.title)).toHaveCount(0)
  await expectSoundPage(page)
})
