import type { Page } from "@playwright/test"
import { line } from "../../../../backend/test/support/orders"
import { button, field } from "../../checkout/support/shopping"
import { expectSoundPage, visit } from "../../support/page-checks"
import { expect, test, unique } from "../support/fixtures"
import {
  addProduct,
  amount,
  finishSheet,
  openOrder,
  placeOrder,
  receivedSince,
  state,
  stockOf,
} from "./support/desk"

const notice = (page: Page) => page.getByRole("alert").filter({ hasText: /saved|no answer/ })

/** The write reaches the shop or not. After it nothing does, until the line is mended. */
async function dropLine(page: Page, write: string, { arrives = true } = {}) {
  await page.route("**/attempts/*", (route) => route.abort())
  await page.route(write, async (route) => {
    if (route.request().method() !== "POST") return route.continue()
    if (arrives) await route.fetch()
    await route.abort()
  })
}

test.beforeEach(({ allowConsoleError }) => allowConsoleError(/ERR_FAILED/))

test("a sheet that is closed while it saves takes the next payment only when it knows of the first @slow", async ({
  page,
  admin,
}) => {
  const [phone] = (await admin.createProduct({ price: 50_000 })).variants
  const received = await receivedSince(admin)
  await openOrder(page, await placeOrder(admin, [line(phone)]))
  const slow = Promise.withResolvers<void>()
  await page.route("**/payments", (route) => slow.promise.then(() => route.continue()))

  await button(page, "Add a Payment").click()
  await field(page, "Amount").fill("10000")
  await button(page, "Record Rs. 10,000 Received").click()
  await button(page.getByRole("dialog"), "Close").click()
  await button(page, "Add a Payment").click()

  await expect(notice(page)).toContainText("The payment of Rs. 10,000 is still being saved")
  await expect(field(page, "Amount")).toBeDisabled()
  slow.resolve()
  await expect(notice(page)).toContainText("The payment of Rs. 10,000 was saved")
  await expect(field(page, "Amount")).toHaveValue("")
  await expectSoundPage(page)
  await field(page, "Amount").fill("7000")
  await finishSheet(page, "Record Rs. 7,000 Received")
  await expect(amount(page, "Balance due")).toHaveText("Rs. 33,250")
  expect(await received()).toBe(17_000)
})

test("closing a sheet that got no answer says so, and the order then shows the payment @slow", async ({
  page,
  admin,
}) => {
  const [phone] = (await admin.createProduct({ price: 50_000 })).variants
  await openOrder(page, await placeOrder(admin, [line(phone)]))
  await dropLine(page, "**/payments")
  await button(page, "Add a Payment").click()
  await field(page, "Amount").fill("2000")
  await button(page, "Record Rs. 2,000 Received").click()
  await expect(notice(page)).toContainText("got no answer")

  await button(page.getByRole("dialog"), "Close").click()

  await expect(page.getByText("The payment of Rs. 2,000 may have been saved.")).toBeVisible()
  await expect(amount(page, "Balance due")).toHaveText("Rs. 48,250")
})

test("after a lost answer and a reload, an equal payment is a second one @slow", async ({
  page,
  admin,
}) => {
  const [phone] = (await admin.createProduct({ price: 50_000 })).variants
  const received = await receivedSince(admin)
  const order = await placeOrder(admin, [line(phone)])
  await openOrder(page, order)
  await dropLine(page, "**/payments")
  await button(page, "Add a Payment").click()
  await field(page, "Amount").fill("5000")
  await button(page, "Record Rs. 5,000 Received").click()
  await expect(notice(page)).toContainText("got no answer")

  await openOrder(page, order)
  await page.unrouteAll()
  await button(page, "Add a Payment").click()

  await expect(notice(page)).toContainText("The payment of Rs. 5,000 was saved")
  await field(page, "Amount").fill("5000")
  await finishSheet(page, "Record Rs. 5,000 Received")
  await expect(amount(page, "Balance due")).toHaveText("Rs. 40,250")
  expect(await received()).toBe(10_000)
})

test("a counter sale whose answer was lost is shown after a reload, and an equal one is a second @slow", async ({
  page,
  admin,
}) => {
  const title = unique("Cable")
  const [cable] = (await admin.createProduct({ title, variants: [{ price: 800, stock: 5 }] }))
    .variants
  const received = await receivedSince(admin)
  async function sell() {
    await addProduct(page, title)
    await button(page, "Take Payment · Rs. 800").click()
    await button(page, "Sold at the Counter").click()
  }
  await visit(page, "/staff/orders/new?counter")
  await dropLine(page, "**/admin/chat-orders")
  await sell()
  await expect(notice(page)).toContainText("got no answer")

  await visit(page, "/staff/orders/new?counter")
  await page.unrouteAll()

  await expect(notice(page)).toContainText(/The sale of Rs. 800 was saved.*See order #\d+/)
  await sell()
  await expect(state(page)).toHaveText("Picked up")
  expect([await received(), await stockOf(admin, cable)]).toEqual([
    1600,
    { onHand: 3, reserved: 0 },
  ])
})

test("a form whose answer is lost can't be changed until it knows, and each return is stored once @slow", async ({
  page,
  admin,
}) => {
  const product = await admin.createProduct({ variants: [{ price: 5000, stock: 3 }] })
  const [phone] = product.variants
  const received = await receivedSince(admin)
  const sale = { key: crypto.randomUUID(), items: [line(phone, 3)], counter: { method: "cash" } }
  await openOrder(page, (await admin.post("/admin/chat-orders", sale)).order)
  await button(page, `Return ${product.title}`).click()

  await dropLine(page, "**/returns", { arrives: false })
  await button(page, "Record the Return").click()
  await expect(notice(page)).toContainText("got no answer")
  await expect(field(page, "Refund now")).toBeDisabled()
  await page.unrouteAll()
  await expect(notice(page)).toContainText("was not saved")

  await button(page, "Increase quantity").click()
  await dropLine(page, "**/returns")
  await button(page, "Record the Return").click()
  await expect(notice(page)).toContainText("got no answer")
  await expect(button(page, "Saving...")).toBeDisabled()
  await page.unrouteAll()

  await expect(page.getByRole("dialog")).toBeHidden()
  await expect(amount(page, "Balance due")).toHaveText("Rs. 0")
  expect([await received(), await stockOf(admin, phone)]).toEqual([
    5000,
    { onHand: 2, reserved: 0 },
  ])
})
