import { checkout, line } from "../../../backend/test/support/orders"
import { catchHandOver } from "../checkout/support/chat-apps"
import {
  copyOrder,
  expectChecked,
  field,
  lineOf,
  recordedOrder,
  visitWithCart,
} from "../checkout/support/shopping"
import { pageTitle, toast } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import {
  avatarMenu,
  chooseFromMenu,
  control,
  input,
  loginButton,
  submit,
  submitLogin,
  visitAs,
} from "./support/signing-in"

test("the profile fills in the checkout around what was typed, until signing out @slow", async ({
  page,
  owner,
  customer,
}) => {
  const product = await owner.createProduct()
  await visitAs(page, owner, customer.login, "/cart")
  await visitWithCart(page, "/checkout", [lineOf(product, 1000)])
  await field(page, "City").fill("Multan")

  await visit(page, "/profile")
  const details = { Phone: "0300 1234567", City: "Lahore", Address: "12 Mall Road" }
  await submit(page.getByRole("main"), "Save Details", details)
  await expect(toast(page)).toHaveText("Delivery details saved")
  await submit(page.getByRole("main"), "Save Details", { Phone: "0300 12" })
  await expect(input(page, "Phone")).toHaveAccessibleDescription(/not a phone number/)

  await page.goto("/checkout")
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
  for (const name of ["Name", "Address"]) await expect(field(page, name)).toHaveValue("")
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
  await page.getByRole("button", { name: /^WhatsApp/ }).click()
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

test("signing out and in before the message is sent leaves one live order @slow", async ({
  page,
  owner,
  customer,
}) => {
  await visitAs(page, owner, customer.login, "/cart")
  await visitWithCart(page, "/checkout", [lineOf(await owner.createProduct(), 1000)])
  const first = await copyOrder(page)

  await chooseFromMenu(page, "Sign Out")
  await expect(page.getByText(`This is already ordered, as ${first.number}`)).toBeVisible()
  await expect(page.getByRole("link", { name: `View ${first.number}` })).toHaveCount(0)
  await loginButton(page).click()
  await submitLogin(page, customer.login)
  await expect(page.getByText(`This replaces order ${first.number}`)).toBeVisible()
  await copyOrder(page)

  const { orders } = await customer.api.get("/store/account/orders")
  expect(orders.map(({ status }) => status)).toEqual(["new", "cancelled"])
})

test("an order on a session that has ended is in the browser's list, before and after signing in @slow", async ({
  page,
  context,
  owner,
  customer,
}) => {
  await visitAs(page, owner, customer.login, "/cart")
  await visitWithCart(page, "/checkout", [lineOf(await owner.createProduct(), 1000)])
  await expect(field(page, "Name")).toHaveValue("Test Customer")
  await page.waitForLoadState("networkidle")
  await context.request.delete("/auth/session")

  const order = await copyOrder(page)
  await expect(loginButton(page)).toBeVisible()
  expect(await recordedOrder(page)).toEqual(order)
  expect(await page.evaluate(() => localStorage.getItem("gadgethub.order"))).not.toContain(
    "Test Customer",
  )

  await visit(page, "/orders")
  const listed = page.getByRole("list", { name: "Orders" })
  await expect(listed).toContainText(`Order ${order.number}`)
  await loginButton(page).click()
  await submitLogin(page, customer.login)
  await expect(avatarMenu(page)).toBeVisible()
  await page.reload()
  await expect(listed).toContainText(`Order ${order.number}`)
})
