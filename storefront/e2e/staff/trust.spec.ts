import { deskOf, done } from "../../../backend/test/support/desk"
import { line } from "../../../backend/test/support/orders"
import { avatarMenu, chooseFromMenu } from "../account/support/signing-in"
import { button, field, lineOf, visitWithCart } from "../checkout/support/shopping"
import { card, pageTitle } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { addListedProducts, untilPageShows } from "../support/product-list"
import { expect, test } from "./support/fixtures"

const MARKUP = `<b>Sealed</b> </script><script>console.error("ran")</script>`

test("a delivered order's review shows on the card, the page and its data, until staff hide it @slow", async ({
  page,
  admin,
}) => {
  const {
    path,
    products: [phone],
  } = await addListedProducts(admin, page, [{}])
  const order = done(
    await deskOf(admin).enter({ items: [line(phone.variants[0])], counter: { method: "cash" } }),
  )
  await visit(page, order.url)
  await page.getByRole("radio", { name: "4 of 5 stars" }).check()
  await field(page, "Your review (optional)").fill(MARKUP)
  await field(page, "Your name (optional)").fill("عائشہ")
  await expectSoundPage(page)
  await button(page, "Post Review").click()
  await expect(page.getByRole("region", { name: "Your review" })).toContainText(MARKUP)

  await untilPageShows(page, path, "Rated 4 of 5")
  // The menu follows within the page cache's lag.
  await expect(async () => {
    await visit(page, path)
    await avatarMenu(page).click()
    await expect(page.getByRole("menuitem", { name: "Reviews" })).toBeVisible({ timeout: 1000 })
  }).toPass()
  await page.keyboard.press("Escape")
  await expect(
    card(page, phone.title).getByRole("img", { name: "Rated 4 of 5 in 1 review" }),
  ).toBeVisible()
  await expectSoundPage(page)

  await chooseFromMenu(page, "Reviews")
  const row = page.getByRole("listitem").filter({ hasText: phone.title })
  await button(row, "Answer").click()
  await field(page, "Your answer").fill("Thank you")
  await button(page, "Save").click()
  await expect(button(row, "Edit Answer")).toBeVisible()
  await expectSoundPage(page)

  await visit(page, `/products/${phone.handle}`)
  await expect(page.getByRole("region", { name: "Reviews" })).toContainText(
    `${MARKUP}The shop’s answerThank you`,
  )
  await expectSoundPage(page)
  const [data] = JSON.parse(
    (await page.locator("script[type='application/ld+json']").textContent())!,
  )
  expect(data).toMatchObject({
    aggregateRating: { ratingValue: 4, reviewCount: 1 },
    review: [{ author: { name: "عائشہ" }, reviewBody: MARKUP }],
  })

  await chooseFromMenu(page, "Reviews")
  await button(row, "Hide").click()
  await expect(row).toContainText("Hidden from shoppers")
  await expect
    .poll(async () => (await page.request.get(`/products/${phone.handle}`)).text())
    .not.toMatch(/Sealed|Rated|aggregateRating/)
})

test("the owner's promises and About page show once they are written @slow", async ({
  page,
  admin,
  changeShop,
}) => {
  const phone = await admin.createProduct()
  const promises = page.getByRole("list", { name: "Our promises" }).getByRole("listitem")
  await changeShop({
    pickup: true,
    opening_hours: "11 am to 9 pm",
    map_url: "https://example.com/map",
  })
  await visit(page, `/products/${phone.handle}`)
  await expect(promises).toHaveCount(0)
  expect((await page.request.get("/pages/about")).status()).toBe(404)

  await visit(page, "/staff/settings?open=promises")
  await field(page, "Warranty").fill("1 year warranty")
  await field(page, "Delivery time").fill("Delivered in 2 days")
  await button(page, "Save").click()
  await button(page, /^About page/).click()
  await field(page, "About your shop").fill("In Blue Area since 2014.")
  await page.locator("input[type=file]").setInputFiles("storefront/public/icon.png")
  await expect(page.getByText("Change Photo")).toBeVisible()
  await button(page, "Save").click()
  await untilPageShows(page, "/pages/about", "since 2014")

  await visit(page, "/pages/about")
  const main = page.getByRole("main")
  await expect(pageTitle(page)).toHaveText(/^About /)
  await expect(main.getByRole("img", { name: "Our shop", exact: true })).toBeVisible()
  await expect(main).toContainText(/Example Plaza.*Open the map.*11 am to 9 pm/)
  await expectSoundPage(page)

  await visitWithCart(page, "/checkout", [lineOf(phone, 1000)])
  await expect(promises).toHaveText(["1 year warranty", "Delivered in 2 days"])
  await page.getByRole("radio", { name: "Pick up at the shop" }).check()
  await expect(promises).toHaveText(["1 year warranty"])
})
