import type { Page } from "@playwright/test"
import { line } from "../../../../backend/test/support/orders"
import { dialog } from "../../account/support/signing-in"
import { button, field } from "../../checkout/support/shopping"
import { expectSoundPage, visit } from "../../support/page-checks"
import { expect, test } from "../support/fixtures"
import { unfold } from "../support/products"
import {
  amount,
  finishSheet,
  newImei,
  newPhoneNumber,
  openOrder,
  panel,
  placeOrder,
  receivedSince,
  state,
  stockOf,
} from "./support/desk"

const DELIVERED = ["confirmed", "dispatched", "delivered"]

const choose = (page: Page, name: RegExp) => page.getByRole("radio", { name }).check()
const pay = (admin, { id }, amount: number) =>
  admin.post(`/admin/chat-orders/${id}/payments`, {
    key: crypto.randomUUID(),
    amount,
    method: "cash",
  })

async function undo(page: Page, name: string) {
  await button(page, `Undo ${name}`).click()
  await button(page, "Wrong order").click()
  await finishSheet(page, "Yes, It Was a Mistake")
}

test("a refund out of goodwill is no debt at the desk, in the reply or on the customer's page @slow", async ({
  page,
  admin,
}) => {
  const [phone] = (await admin.createProduct({ price: 20_000 })).variants
  const received = await receivedSince(admin)
  const order = await placeOrder(admin, [line(phone)], {}, DELIVERED)
  await pay(admin, order, 20_250)
  await openOrder(page, order)

  await button(page, "Add a Refund").click()
  await field(page, "Amount").fill("1000")
  await button(page, "Late delivery").click()
  await expectSoundPage(page)
  await finishSheet(page, "Record Rs. 1,000 Paid Back")

  await expect(panel(page, "Payments")).toContainText(/Nothing due.*Late delivery/)
  await expect(panel(page, "Payments").getByRole("listitem")).toHaveText([
    /^Cash/,
    /^Cash, paid back.*Taken off the total too: Late delivery/,
  ])
  await expect(panel(page, "Ready reply")).not.toContainText("To pay")
  await page.getByRole("link", { name: "Customer’s Page and Receipt" }).click()
  await expect(page).toHaveURL(order.url)
  await expect(amount(page, "Balance due")).toHaveText("Rs. 0")
  await expect(page.getByText("Refunded Rs. 1,000 · Cash")).toBeVisible()
  expect(await received()).toBe(19_250)
})

test("an order cancelled in the dashboard owes its advance, of which the shop keeps a part @slow", async ({
  page,
  admin,
}) => {
  const [phone] = (await admin.createProduct({ price: 20_000 })).variants
  const received = await receivedSince(admin)
  const more = { customer: { phone: newPhoneNumber() } }
  const order = await placeOrder(admin, [line(phone)], more, ["confirmed", "dispatched"])
  await pay(admin, order, 2000)
  const path = `/admin/orders/${order.id}`
  const [parcel] = (await admin.get(`${path}?fields=fulfillments.id`)).order.fulfillments
  await admin.post(`${path}/fulfillments/${parcel.id}/cancel`, {})
  await admin.post(`${path}/cancel`)
  await openOrder(page, order)
  await expect(state(page)).toContainText("Rs. 2,000 to pay back")

  await button(page, "Record Refund").click()
  await field(page, "Amount").fill("1500")
  await choose(page, /^The shop keeps it/)
  await finishSheet(page, "Record Rs. 1,500 Paid Back")

  await expect(state(page)).toHaveText("Cancelled")
  await expect(amount(page, "Kept by the shop")).toHaveText("Rs. 500")
  await expect(amount(page, "Balance due")).toHaveText("Rs. 0")
  await expectSoundPage(page)
  expect(await received()).toBe(500)
  await openOrder(page, await placeOrder(admin, [line(phone)], more))
  await expect(panel(page, "Customer")).toContainText("Other orders: 1 cancelled")
})

test("a faulty phone comes back by its IMEI, at a whole refund, and the next with a deduction @slow", async ({
  page,
  admin,
}) => {
  const [phone, cover] = await admin.createProducts([
    { variants: [{ price: 100_000, stock: 2, metadata: { warranty: "1 year" } }] },
    { price: 1500 },
  ])
  const [variant] = phone.variants
  const received = await receivedSince(admin)
  const imeis = [newImei(), newImei()]
  const { order } = await admin.post("/admin/chat-orders", {
    ...{
      key: crypto.randomUUID(),
      items: [line(variant, 2), line(cover.variants[0])],
      discount: 5000,
    },
    counter: { method: "cash", imeis: { [variant.id]: imeis } },
  })
  await admin.setPrice(phone, variant, 105_000)
  await openOrder(page, order)

  await button(page, `Return ${phone.title}`).click()
  await page.getByRole("checkbox", { name: `IMEI ${imeis[1]}` }).check()
  await button(page, "Faulty").click()
  await expect(page.getByRole("checkbox", { name: "Put it back in stock" })).not.toBeChecked()
  await expectSoundPage(page)
  await finishSheet(page, "Record the Return")
  await expect(amount(page, "Balance due")).toHaveText("Rs. 0")
  await expect(panel(page, "Items")).toContainText(`${imeis[1]}, returned`)
  await expect(panel(page, "Items")).toContainText(/Warranty: 1 year.*price is now/)

  await button(page, `Return ${phone.title}`).click()
  await field(page, "Refund now").fill("95000")
  await choose(page, /^The shop keeps it/)
  await finishSheet(page, "Record the Return")
  await expect(amount(page, "Other charges")).toHaveText("Rs. 2,519")
  await expect(panel(page, "Items")).not.toContainText(/Warranty|price is now/)
  await expect(amount(page, "Balance due")).toHaveText("Rs. 0")
  expect([await received(), await stockOf(admin, variant)]).toEqual([
    3982,
    { onHand: 1, reserved: 0 },
  ])

  await expect(state(page)).toHaveText("Picked up")
  await button(page, `Return ${cover.title}`).click()
  await finishSheet(page, "Record the Return")
  await expect(state(page)).toHaveText("Returned")
  await expect(amount(page, "Refunded")).toHaveText("Rs. 193,981")
  await expect(amount(page, "Paid")).toHaveText("Rs. 196,500")

  await visit(page, "/staff/orders")
  await page.getByRole("searchbox", { name: "Search orders" }).fill(imeis[1])
  await expect(panel(page, "This phone’s history")).toContainText(/order #\d+.*Returned.*Faulty/)
  await expectSoundPage(page)
  await visit(page, `/products/${phone.handle}?price=${phone.id}`)
  await expect((await unfold(dialog(page), "Stock history")).getByRole("listitem")).toHaveText([
    /^\+1 Returned Order #\d+.* owner@example.com$/,
    /^−2 Sold Order #\d+/,
    /^\+2 Counted/,
  ])
})

test("a mistaken payment, delivery, IMEI and tracking number are put right @slow", async ({
  page,
  admin,
}) => {
  const [phone] = (await admin.createProduct({ category: "phone", price: 20_000 })).variants
  const received = await receivedSince(admin)
  const more = { customer: { phone: newPhoneNumber(), address: "G-9" } }
  const order = await placeOrder(admin, [line(phone)], more, DELIVERED)
  await pay(admin, order, 2025)
  await openOrder(page, order)

  await undo(page, "the payment of Rs. 2,025")
  await undo(page, "“Delivered”")
  for (const number of ["T-1", "T-2"]) {
    const imei = newImei()
    await button(page, "Edit Tracking or IMEIs").click()
    await page.getByLabel("Courier", { exact: true }).fill("TCS")
    await field(page, "Tracking number").fill(number)
    await field(page, "IMEI 1").fill(`\u202a${imei}\u202c`)
    await finishSheet(page, "Save")
    await expect(panel(page, "Items").getByText(/IMEI \d/)).toHaveText(`IMEI ${imei}`)
  }
  await button(page, "Change What Is Owed").click()
  await field(page, "Amount").fill("250")
  await button(page, "Rounded off").click()
  await expectSoundPage(page)
  await finishSheet(page, "Take Off Rs. 250")

  await expect(button(page, "Mark Delivered")).toBeVisible()
  await expect(page.getByRole("link", { name: "T-2" })).toHaveAttribute("href", /tcsexpress.*T-2$/)
  await expect(panel(page, "History and notes")).toContainText(
    /A payment of Rs. 2,025 \(Cash\)\s*Wrong order.*owner@example.com.*The delivery.*T-1 → T-2/s,
  )
  await expect(amount(page, "Balance due")).toHaveText("Rs. 20,000")
  await expectSoundPage(page)
  expect(await received()).toBe(0)
})
