import { expect, test } from "./support/fixtures"
import { cardTitles } from "./support/locators"
import { visit } from "./support/page-checks"
import { addListedProducts } from "./support/product-list"

test("without scripts, 50 products are all reached, in order of price @slow", async ({
  browser,
  admin,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false })
  // 97 and 50 share no factor, so each price comes once, in no order of making.
  const prices = Array.from({ length: 50 }, (_, index) => 1000 + ((index * 97) % 50))
  const given = prices.map((price) => ({ title: `Shelf filler ${price}`, price }))
  const { path } = await addListedProducts(admin, page, given)

  await page.goto(path)
  await page.getByLabel("Sort by").selectOption("Lowest price")
  await page.getByRole("button", { name: "Sort" }).click()
  await expect(page).toHaveURL(`${path}?sort=price_asc`)
  const seen = await cardTitles(page).allTextContents()
  for (let number = 2; number <= 3; number++) {
    await page.getByRole("link", { name: "Next", exact: true }).click()
    await page.waitForURL(`${path}?sort=price_asc&page=${number}`)
    seen.push(...(await cardTitles(page).allTextContents()))
  }
  expect(seen).toEqual(given.map(({ title }) => title).sort())
  await expect(page.getByRole("link", { name: "Next", exact: true })).toHaveCount(0)

  await page.goto(`${path}?page=99`)
  await expect(page).toHaveURL(`${path}?page=3`)
  await page.close()
})

test("the sort holds across pages, a page starts at the top, and Back returns to its place @both", async ({
  page,
}) => {
  const scrolled = () => page.evaluate(() => Math.round(scrollY))
  await visit(page, "/categories/phone")
  await page.getByLabel("Sort by").selectOption("Highest price")
  await expect(page).toHaveURL("/categories/phone?sort=price_desc")
  const next = page.getByRole("link", { name: "Next", exact: true })
  await expect(next).toHaveAttribute("href", /sort=price_desc/)
  await next.focus()
  const place = await scrolled()
  expect(place).toBeGreaterThan(1000)

  await next.press("Enter")
  await expect(page).toHaveURL("/categories/phone?sort=price_desc&page=2")
  await expect.poll(scrolled).toBe(0)
  await page.goBack()
  await expect.poll(scrolled).toBe(place)
})

test("a phone lays out a far card only as it nears, and Back still returns to that card @slow", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 })
  await visit(page, "/categories/phone")
  const last = page.getByRole("article").last()
  const laidOut = () =>
    last.evaluate((card) => card.checkVisibility({ contentVisibilityAuto: true }))
  expect(await laidOut()).toBe(false)

  while (!(await page.evaluate(() => scrollY + innerHeight > document.body.offsetHeight - 700))) {
    await page.evaluate(() => (scrollBy(0, 300), new Promise(requestAnimationFrame)))
  }
  await last.scrollIntoViewIfNeeded()
  expect(await laidOut()).toBe(true)
  const place = (await last.boundingBox()).y
  await page.getByRole("link", { name: "Cart", exact: true }).click()
  await expect(page).toHaveURL("/cart")
  await page.goBack()
  await expect.poll(async () => (await last.boundingBox()).y).toBeCloseTo(place, -1)
})
