import { line } from "../../../../backend/test/support/orders"
import { promotionsOn } from "../../../../backend/test/support/promotions"
import { button, field, row } from "../../checkout/support/shopping"
import { expectSoundPage, visit } from "../../support/page-checks"
import { expect, test, unique } from "../support/fixtures"
import {
  addProduct,
  amount,
  finishSheet,
  newImei,
  newPhoneNumber,
  openOrder,
  panel,
  placeOrder,
  state,
  stockOf,
} from "./support/desk"

test("an order that can't be confirmed is changed to what was agreed in the chat @slow", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 409/)
  const [phone, cover, charger] = await admin.createProducts([
    { variants: [{ price: 50_000, stock: 2 }] },
    { category: "cover", price: 900 },
    { title: unique("Charger"), category: "charger", price: 2000 },
  ])
  const order = await placeOrder(admin, [line(phone.variants[0], 2), line(cover.variants[0])])
  await admin.setStock(phone.variants[0], 1)
  await admin.setPrice(phone, phone.variants[0], 52_000)
  await openOrder(page, order)
  await expect(row(page, phone.title)).toContainText("The shop’s price is now Rs. 52,000")
  await button(page, "Confirm Order").click()
  await expect(page.getByRole("alert")).toContainText("2 needed, 1 left")

  await button(page, "Edit items").click()
  await button(page, `Remove ${cover.title}`).click()
  await button(page, "Decrease quantity").click()
  await field(page, "Price each").fill("48000")
  await addProduct(page, charger.title)
  await field(page, "Discount").fill("50001")
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("At most Rs. 50,000.")
  await field(page, "Discount").fill("10000")
  const label = page.getByLabel("What it is for")
  await label.fill("Trade-in: A32")
  const [typedIn, save] = [await label.boundingBox(), await button(page, /^Save/).boundingBox()]
  expect(typedIn!.y + typedIn!.height, "the field is clear of the button").toBeLessThan(save!.y)
  await field(page, "Delivery charge").fill("400")
  await expectSoundPage(page)

  await test.step("what was typed outlives a reload, and a colleague's change", async () => {
    const path = `/admin/chat-orders/${order.id}`
    const { revision } = (await admin.get(path)).order
    await admin.post(path, { revision, customer: { name: "Bilal" } })
    await page.reload()
    await button(page, "Edit items").click()
    await button(page, "Save · Rs. 40,400").click()
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Total Rs. 101,150")
    await finishSheet(page, "Save · Rs. 40,400")
  })
  await expect(panel(page, "Items").getByRole("listitem")).toHaveText([
    /1 × Rs\. 48,000/,
    /1 × Rs\. 2,000/,
  ])
  await expect(amount(page, "Trade-in: A32")).toHaveText("− Rs. 10,000")
  await expect(amount(page, "Total")).toHaveText("Rs. 40,400")
  await expect(page.getByRole("alert")).toBeHidden()

  await button(page, "Edit customer").click()
  await field(page, "Phone").fill("0300 12")
  await field(page, "City").fill("ملتان")
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("not a phone number")
  await field(page, "Phone").fill("۰۳۰۰ ۷۶۵۴۳۲۱")
  await finishSheet(page, "Save")
  await expect(panel(page, "Customer")).toContainText(/Bilal0300 7654321.*ملتان/)

  await field(page, "Private note").fill("<b>Wants a call</b> after 6")
  await button(page, "Add Note").click()
  await expect(row(page, "<b>Wants a call</b> after 6")).toBeVisible()
  await button(page, "Confirm Order").click()
  await expect(state(page)).toHaveText("Confirmed")

  await page.getByRole("link", { name: "Customer’s Page and Receipt" }).click()
  await expect(panel(page, "Order Summary")).toContainText("Trade-in: A32")
  await expect(page.getByRole("main")).not.toContainText("Wants a call")
})

test("an order that came by phone is entered, and a sale at the counter is one step @slow", async ({
  page,
  admin,
}) => {
  const phone = await admin.createProduct({
    title: unique("Pixel"),
    variants: [{ price: 70_000, stock: 2 }],
  })
  await visit(page, "/staff/orders")
  await page.getByRole("link", { name: "Phone Order" }).click()
  await button(page, /^Save Order$/).click()
  await expect(page.getByRole("alert")).toHaveText("An order needs at least one product.")
  await addProduct(page, phone.title)
  await field(page, "Name").fill("Hamza")
  await field(page, "Phone").fill(newPhoneNumber())
  await expectSoundPage(page)
  await button(page, "Save Order · Rs. 70,250").click()
  await expect(state(page)).toHaveText("New")
  await expect(page.getByText(/^By phone/)).toBeVisible()
  await expect(panel(page, "Customer")).toContainText("Hamza")

  const imeis = [newImei(), newImei()]
  await page.goBack()
  await page.getByRole("link", { name: "Sell", exact: true }).click()
  await addProduct(page, phone.title)
  await field(page, "Price each").fill("69000")
  await button(page, "Take Payment · Rs. 69,000").click()
  for (const [place, imei] of imeis.entries()) await field(page, `IMEI ${place + 1}`).fill(imei)
  await finishSheet(page, "Sold at the Counter")
  await expect(state(page)).toHaveText("Picked up")
  await expect(panel(page, "Items")).toContainText(imeis.map((imei) => `IMEI ${imei}`).join(""))
  await expect(panel(page, "Payments")).toContainText(/Cash\s*Rs\. 69,000/)
  expect(await stockOf(admin, phone.variants[0])).toEqual({ onHand: 1, reserved: 0 })
})

test("a code is taken at the desk, follows an edit, and can be taken off @slow", async ({
  page,
  admin,
}) => {
  const phone = await admin.createProduct({ title: unique("Pixel"), price: 45_999 })
  const promotions = promotionsOn(admin)
  try {
    const { code } = await promotions.add(phone, { value: 7.5 })
    await visit(page, "/staff/orders/new")
    await addProduct(page, phone.title)
    await field(page, "Discount code").fill(code.toLowerCase())
    await button(page, "Save Order · Rs. 42,799").click()
    await expect(state(page)).toHaveText("New")

    await button(page, "Edit items").click()
    await field(page, "Price each").fill("40000")
    await finishSheet(page, "Save · Rs. 37,250")
    await expect(amount(page, "Total")).toHaveText("Rs. 37,250")
    await button(page, "Edit items").click()
    await page.getByText("Apply promotions").click()
    await finishSheet(page, "Save · Rs. 40,250")
    await expect(amount(page, "Total")).toHaveText("Rs. 40,250")
  } finally {
    await promotions.removeAll()
  }
})
