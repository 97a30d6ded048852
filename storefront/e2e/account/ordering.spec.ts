import { checkout, line } from "../../../backend/test/support/orders"
import { catchHandOver } from "../checkout/support/chat-apps"
import {
  copyOrder,
  expectChecked,
  field,
  lineOf,
  visitWithCart,
} from "../checkout/support/shopping"
import { pageTitle, toast } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import { chooseFromMenu, control, input, loginButton, submit, visitAs } from "./support/signing-in"

test("the profile fills in the checkout around what was typed, until signing out", async ({
  page,
  owner,
  customer,
}) => {
  const product = await owner.createProduct()
  await visitAs(page, owner, customer.login, "/cart")
  await visitWithCart(page, "/checkout", [lineOf(product, 1000)])
  await page.getByText("Your details").click()
  await field(page, "City").fill("Multan")

  await visit(page, "/profile")
  const details = { Phone: "0300 1234567", City: "Lahore", Address: "12 Mall Road" }
  await submit(page.getByRole("main"), "Save Details", details)
  await expect(toast(page)).toHaveText("Delivery details saved")
  await submit(page.getByRole("main"), "Save Details", { Phone: "0300 12" })
  await expect(input(page, "Phone")).toHaveAccessibleDescription(/not a phone number/)

  await page.goto("/checkout")
  await page.getByText("Your details").click()
  await expect(field(page, "Name")).toHaveValue("Test Customer")
  await expect(field(page, "Phone")).toHaveValue(/300 ?1234567/)
  await expect(field(page, "City")).toHaveValue("Multan")
  await field(page, "Address").pressSequentially("Flat 2, ")
  await expect(field(page, "Address")).toHaveValue(/12 Mall Road/)
  const { number } = await copyOrder(page)
  await page.reload()
  await expect(page.getByRole("status").filter({ hasText: "is ready to send" })).toContainText(
    number,
  )

  await chooseFromMenu(page, "Sign Out")
  await expect(loginButton(page)).toBeVisible()
  await expect(page.getByRole("main")).toContainText(product.title)
  await expect(page.getByRole("main")).not.toContainText(/Test Customer|Mall Road/)
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))
  expect(stored).not.toMatch(/Test Customer|1234567|Mall Road|Multan|\/orders\//)
})

test("an order sent by the checkout's form is listed under My orders @slow", async ({
  page,
  owner,
  customer,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED.*chat-checkout/)
  const product = await owner.createProduct()
  for (let earlier = 0; earlier < 5; earlier++)
    await checkout(customer.api, [line(product.variants[0], 2)])
  await visitAs(page, owner, customer.login, "/phones/new")
  await visitWithCart(page, "/checkout", [lineOf(product, 1000)])
  await expectChecked(page)
  // The page posts the order too. Without that, only the form's post can have recorded it.
  await page.route("**/store/chat-checkout", (route) => route.abort())
  const handedOver = await catchHandOver(page)
  await page.getByRole("button", { name: /WhatsApp/ }).click()
  const [number] = /#\d+/.exec((await handedOver()).searchParams.get("text")!)!

  await chooseFromMenu(page, "Profile Settings")
  const orders = page
    .getByRole("region", { name: "My orders" })
    .getByRole("listitem")
    .filter({ hasText: "Order #" })
  await expect(orders).toHaveCount(5)
  await expect(orders.first()).toContainText(`Order ${number}Rs. 1,250${product.title}`)
  await control(page, "Show More").click()
  await expect(orders).toHaveCount(6)
  await expectSoundPage(page)
  await orders.first().click()
  await expect(pageTitle(page)).toHaveText(`Order ${number}`)
})
