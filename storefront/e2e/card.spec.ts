import { expect, test } from "./support/fixtures"
import { card, cardTitles, toast } from "./support/locators"
import { visit } from "./support/page-checks"
import { anySizeOf, addListedProducts, uploadPicture } from "./support/product-list"

test("a card tells what a buyer asks first, and adds what it shows", async ({ page, admin }) => {
  const facts = { pta_status: "approved", warranty: "1 year", earlier_price: 50_000 }
  const large = ["Blue", "Red", "Green", "Gold", "Pink"].map((Color) => ({
    price: 60_000,
    options: { RAM: "8GB", Storage: "256GB", Color },
  }))
  const small = { RAM: "4GB", Storage: "64GB", Color: "Black" }
  const variants = [{ price: 45_000, options: small, metadata: facts, stock: 2 }, ...large]
  const { path } = await addListedProducts(admin, page, [{ brand: "oppo", variants }])

  await visit(page, path)
  const shown = page.getByRole("article")
  for (const text of [
    "NEW",
    "Oppo",
    "4GB / 64GB",
    "+1 more variant",
    "From Rs. 45,000",
    "Save Rs. 5,000",
    "PTA approved",
    "Warranty: 1 year",
    "Only 2 left",
  ]) {
    await expect(shown).toContainText(text)
  }
  await expect(shown.locator("s")).toHaveText("Rs. 50,000")
  const colors = shown.getByRole("img", { name: "Colors" })
  await expect(colors.locator("span")).toHaveCount(4)
  await expect(colors).toHaveText("+2")

  await shown.getByRole("button", { name: "Add" }).click()
  await expect(toast(page)).toContainText("4GB / 64GB, Black")
  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible()
})

test("a sold-out product can't be added @slow", async ({ page, admin }) => {
  const { path, name } = await addListedProducts(admin, page, [{ metadata: { sold_out: true } }])
  await visit(page, path)
  await expect(page.getByRole("article")).toContainText("SOLD OUT")
  await expect(page.getByRole("article")).toContainText(name)
  await expect(page.getByRole("article")).not.toContainText("From")
  await page.getByRole("button", { name: /^Sold/ }).click()
  await expect(toast(page)).toHaveText(/Item Sold Out\s*This item is currently sold out/)
  await expect(page.getByRole("link", { name: "Cart", exact: true })).toBeVisible()
})

test("one toast shows at a time, for four seconds @slow", async ({ page, admin }) => {
  const { path } = await addListedProducts(admin, page, [{}, {}])
  const toasts = page.locator("[data-sonner-toast][data-removed=false]")
  const add = page.getByRole("button", { name: /^Add / })
  await page.clock.install()
  await visit(page, path)
  await page.clock.pauseAt(Date.now() + 60_000)

  for (const place of [0, 1]) {
    await add.nth(place).press("Enter")
    const title = await cardTitles(page).nth(place).innerText()
    await expect(async () => {
      await page.clock.runFor(20)
      expect((await toasts.allInnerTexts()).join()).toContain(title)
    }).toPass()
  }
  await expect(toast(page)).toHaveAttribute("data-y-position", "bottom")
  await expect(toast(page)).toHaveAttribute("data-x-position", "right")
  await page.clock.runFor(3500)
  await expect(toasts).toHaveCount(1)
  await page.clock.runFor(1000)
  await expect(toasts).toHaveCount(0)
})

test("a card's pictures wrap around, and a broken one gives way to a placeholder @slow", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  const gray = await uploadPicture(admin, "gray")
  allowConsoleError(new RegExp(`404.*${anySizeOf(gray).source}`))
  await page.route(anySizeOf(gray), (route) => route.fulfill({ status: 404 }))
  const urls = [await uploadPicture(admin, "red"), await uploadPicture(admin, "blue")]
  const { path, products } = await addListedProducts(admin, page, [
    { images: urls.map((url) => ({ url })) },
    { images: [{ url: gray }] },
  ])
  await visit(page, path)

  const pictured = card(page, products[0].title)
  await expect(pictured).toContainText("1/2")
  await pictured.getByRole("button", { name: "Previous picture" }).click()
  await expect(pictured).toContainText("2/2")
  await expect(pictured.locator("img")).toHaveAttribute("src", anySizeOf(urls[1]))
  await pictured.getByRole("button", { name: "Next picture" }).click()
  await expect(pictured.locator("img")).toHaveAttribute("src", anySizeOf(urls[0]))

  const broken = card(page, products[1].title)
  await expect(broken.getByRole("img", { name: "No picture" })).toBeVisible()
  await expect(broken.locator("img")).toHaveCount(0)
})
