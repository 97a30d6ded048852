import { GOOGLE_PARAMETER } from "#contract/account"
import type { Page } from "@playwright/test"
import { newMember } from "../../../backend/test/support/accounts"
import { checkout, draftCount, line } from "../../../backend/test/support/orders"
import { readOrder } from "../checkout/support/orders"
import {
  button,
  copyOrder,
  expectChecked,
  field,
  lineOf,
  visitWithCart,
} from "../checkout/support/shopping"
import { pageTitle, searchBox } from "../support/locators"
import { visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import {
  avatarMenu,
  chooseFromMenu,
  control,
  dialog,
  input,
  loginButton,
  submit,
  submitLogin,
  visitAs,
} from "./support/signing-in"

const stored = (page: Page) =>
  page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]))

async function signIn(page: Page, login) {
  await loginButton(page).click()
  await submitLogin(page, login)
  await expect(avatarMenu(page)).toBeVisible()
}

async function signOut(page: Page) {
  await chooseFromMenu(page, "Sign Out")
  await expect(loginButton(page)).toBeVisible()
}

async function typeName(page: Page, product, name: string) {
  await visitWithCart(page, "/checkout", [lineOf(product, 1000)])
  await expectChecked(page)
  await field(page, "Name").fill(name)
}

test("signing out closes an order's page in every tab and for Back, but not its link @slow", async ({
  page,
  context,
  owner,
  customer,
}) => {
  const { order } = (
    await checkout(customer.api, [line((await owner.createProduct()).variants[0])])
  ).body
  const other = await context.newPage()
  await visitAs(other, owner, customer.login, order.url)
  await visit(page, order.url)
  await visit(page, "/cart")
  await visit(page, order.url)
  await searchBox(other).fill("Secret search")

  await signOut(page)
  await expect(page).toHaveURL("/")
  await expect(other).toHaveURL("/")
  await expect(searchBox(other)).toBeEmpty()

  // The server draws the order into the page, which must close before the scripts have come.
  await page.goBack()
  await expect(page).toHaveURL("/cart")
  // The cart's own scripts must not be among those that come empty.
  await page.waitForLoadState("networkidle")
  await page.route("/assets/*.js", (route) => route.fulfill({ contentType: "text/javascript" }))
  await page.evaluate(() => history.back())
  await expect(page).toHaveURL("/")

  await visit(other, order.url)
  await expect(pageTitle(other)).toHaveText(`Order #${order.number}`)
})

test("Back doesn't reopen an order after its account is deleted @slow", async ({
  page,
  owner,
  customer,
}) => {
  const { order } = (
    await checkout(customer.api, [line((await owner.createProduct()).variants[0])])
  ).body
  await visitAs(page, owner, customer.login, order.url)
  await chooseFromMenu(page, "Profile Settings")
  await control(page, "Delete Account").click()
  await submit(dialog(page), "Delete My Account", { "Current Password": customer.password })
  await expect(page).toHaveURL("/")
  await expect(loginButton(page)).toBeVisible()

  await page.goBack()
  await expect(page.getByRole("main")).toContainText("You are not signed in")
  await page.goBack()
  await expect(page).toHaveURL("/")
})

test("an ended session hides what was typed until its customer is back, and spoils no link @slow", async ({
  page,
  context,
  owner,
  customer,
}) => {
  const product = await owner.createProduct()
  const { order } = (await checkout(customer.api, [line(product.variants[0])])).body
  await visitAs(page, owner, customer.login, "/cart")
  await typeName(page, product, "Typed Name")
  await page.goto("about:blank")
  await context.request.delete("/auth/session")

  await visit(page, order.url)
  await expect(loginButton(page)).toBeVisible()
  await page.reload()
  await expect(loginButton(page)).toBeVisible()
  await expect(pageTitle(page)).toHaveText(`Order #${order.number}`)

  await visit(page, "/checkout")
  await expect(field(page, "Name")).toHaveValue("")
  await signIn(page, customer.login)
  await expect(field(page, "Name")).toHaveValue("Typed Name")
})

test("a place on the waiting list goes with its customer, and comes back with them @slow", async ({
  page,
  owner,
  customer,
}) => {
  const product = await owner.createProduct({ variants: [{ price: 1000, stock: 0 }] })
  await visitAs(page, owner, customer.login, `/products/${product.handle}`)
  await control(page, "Tell me when it's back").click()
  await submit(dialog(page), "Tell Me", { "WhatsApp number": "0300 7654321" })
  await expect(control(page, "You are on the waiting list")).toBeVisible()

  await signOut(page)
  await expect(control(page, "Tell me when it's back")).toBeVisible()

  await signIn(page, customer.login)
  await control(page, "You are on the waiting list").click()
  await control(dialog(page), "Withdraw My Number").click()
  await expect(control(page, "Tell me when it's back")).toBeVisible()
  expect(await customer.api.get("/store/stock-alerts")).toEqual({ alerts: [] })
})

test("whoever signs in after a guest gets the cart, and neither their details nor their order", async ({
  page,
  owner,
  customer,
}) => {
  await typeName(page, await owner.createProduct(), "Guest Gul")
  const guests = await copyOrder(page)

  await signIn(page, customer.login)
  await expect(field(page, "Name")).toHaveValue("Test Customer")
  await expect(page.getByText(`This is already ordered, as ${guests.number}`)).toBeVisible()
  await copyOrder(page)

  expect((await readOrder(owner, guests.token)).status).toBe("new")
  expect(await stored(page)).not.toMatch(new RegExp(`Guest Gul|${guests.token}`))
})

test("a guest's unsent order isn't sent for somebody who signed in with Google meanwhile @slow", async ({
  page,
  owner,
  customer,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED.*chat-checkout/)
  await typeName(page, await owner.createProduct(), "Guest Gul")
  await page.route("**/store/chat-checkout", (route) => route.abort())
  await button(page, "Copy Order").click()
  await page.goto("about:blank")
  await page.unroute("**/store/chat-checkout")
  const before = await draftCount(owner)

  await visitAs(page, owner, customer.login, "/checkout")
  await expect(field(page, "Name")).toHaveValue("Test Customer")
  await copyOrder(page)
  expect(await draftCount(owner)).toBe(before + 1)
})

test("back from Google, the checkout shows no guest's details while it asks who came @slow", async ({
  page,
  owner,
  customer,
}) => {
  await typeName(page, await owner.createProduct(), "Guest Gul")
  await page.goto("about:blank")
  const headers = { "x-publishable-api-key": owner.publishableKey }
  await page.request.post("/store/account/sign-in", { data: customer.login, headers })
  const looked = Promise.withResolvers<void>()
  await page.route("**/store/account", (route) => looked.promise.then(() => route.continue()))

  await visit(page, `/checkout?${GOOGLE_PARAMETER}=ok`)
  await expect(field(page, "Name")).toHaveCount(0)
  looked.resolve()
  await expect(field(page, "Name")).toHaveValue("Test Customer")
})

test("staff's drafts wait for them when their session ends, and go once a colleague signs in @slow", async ({
  page,
  context,
  owner,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 401/)
  const [first, second] = [await newMember(owner, "owner"), await newMember(owner, "owner")]
  const desk = await context.newPage()
  await visitAs(desk, owner, first.login, "/staff/orders/new")
  await input(desk, "Name").fill("Secret buyer")
  await visit(page, "/chargers?add=charger")
  await input(dialog(page), "Product Name").fill("Secret charger")

  async function endSession() {
    await context.request.delete("/auth/session")
    await desk.reload()
    await expect(desk.getByRole("main")).toContainText("You are not signed in")
  }

  await endSession()
  await signIn(desk, first.login)
  await expect(input(desk, "Name")).toHaveValue("Secret buyer")
  await expect(input(page, "Product Name")).toHaveValue("Secret charger")

  await endSession()
  await desk.goto("about:blank")
  await control(page, "Sign In to Save").click()
  await submitLogin(page, second.login)
  await expect(input(page, "Product Name")).toBeEmpty()
  await visit(desk, "/staff/orders/new")
  await expect(input(desk, "Name")).toBeEmpty()
  expect(await stored(desk)).not.toContain("Secret")
  await Promise.all([first, second].map(({ id }) => owner.delete(`/admin/team/${id}`)))
})

test("signing out leaves only the cart, even of values that no page has heard of", async ({
  page,
  owner,
}) => {
  const member = await newMember(owner, "assistant")
  const product = await owner.createProduct()
  await checkout(owner.store, [line(product.variants[0])], { customer: { name: "Secret buyer" } })
  await visitWithCart(page, "/cart", [lineOf(product, 1000)])
  await visitAs(page, owner, member.login, "/staff/orders")
  await expect(page.getByRole("main")).toContainText("Secret buyer")
  await page.evaluate(() => {
    for (const storage of [localStorage, sessionStorage]) storage.setItem("later", "Secret")
  })

  await signOut(page)

  expect(await page.content()).not.toContain("Secret buyer")
  expect(await stored(page)).not.toContain("Secret")
  expect(await stored(page)).toContain(product.title)
})

test("Back reopens neither a guest's order nor their mail's link for whoever signs in @slow", async ({
  page,
  owner,
  customer,
}) => {
  const { variants } = await owner.createProduct()
  const { order } = (await checkout(owner.store, [line(variants[0])])).body
  await visit(page, "/account/reset#token=secret")
  await expect(page).toHaveURL("/account/reset")
  await visit(page, order.url)
  await page.getByRole("banner").getByRole("link", { name: /^Cart/ }).click()
  await expect(page).toHaveURL("/cart")
  await signIn(page, customer.login)

  for (let entry = 0; entry < 2; entry++) {
    await Promise.all([page.waitForEvent("framenavigated"), page.evaluate(() => history.back())])
    await expect(page).toHaveURL("/")
  }
})

test("an order that is answered after signing out isn't listed for the next person @slow", async ({
  page,
  owner,
  customer,
}) => {
  await visitAs(page, owner, customer.login, "/cart")
  await typeName(page, await owner.createProduct(), "Typed Name")
  const [recorded, signedOut] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()]
  await page.route("**/store/chat-checkout", async (route) => {
    const response = await route.fetch()
    recorded.resolve()
    await signedOut.promise
    await route.fulfill({ response, headers: { "content-type": "application/json" } })
  })
  await button(page, "Copy Order").click()
  await recorded.promise
  await signOut(page)

  const answered = page.waitForEvent("requestfinished", (sent) => /checkout$/.test(sent.url()))
  signedOut.resolve()
  await answered
  await page.getByRole("link", { name: "Back to Cart" }).click()
  await expectChecked(page)
  await expect(page.getByRole("link", { name: "My Orders" })).toHaveCount(0)
})

test("what a signed-in customer's browser stored before owners were noted stays theirs @slow", async ({
  page,
  owner,
  customer,
}) => {
  await page.addInitScript((id) => {
    const typed = { version: 1, details: { city: "Multan" }, pickup: false }
    localStorage.setItem("gadgethub.account", JSON.stringify(id))
    localStorage.setItem("gadgethub.checkout", JSON.stringify(typed))
  }, customer.id)
  const headers = { "x-publishable-api-key": owner.publishableKey }
  await page.request.post("/store/account/sign-in", { data: customer.login, headers })

  await visitWithCart(page, "/checkout", [lineOf(await owner.createProduct(), 1000)])
  await expect(field(page, "Name")).toHaveValue("Test Customer")
  await expect(field(page, "City")).toHaveValue("Multan")
  await signOut(page)
  expect(await stored(page)).not.toContain("Multan")
})
