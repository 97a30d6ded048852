import { line } from "../../../../backend/test/support/orders"
import { button, field } from "../../checkout/support/shopping"
import { toast } from "../../support/locators"
import { expectSoundPage } from "../../support/page-checks"
import { expect, test } from "../support/fixtures"
import {
  finishSheet,
  newPhoneNumber,
  openOrder,
  panel,
  placeOrder,
  state,
  stockOf,
} from "./support/desk"

test("cancelling gives the stock back, and a refused parcel goes on the number's record @slow", async ({
  page,
  admin,
}) => {
  const [variant] = (await admin.createProduct({ variants: [{ price: 9000, stock: 2 }] })).variants
  const more = { customer: { phone: newPhoneNumber() } }
  const sent = await placeOrder(admin, [line(variant)], more, ["confirmed", "dispatched"])
  const held = await placeOrder(admin, [line(variant)], more, ["confirmed"])
  const advance = { key: crypto.randomUUID(), amount: 1000, method: "jazzcash" }
  await admin.post(`/admin/chat-orders/${sent.id}/payments`, advance)

  await openOrder(page, sent)
  await button(page, "Parcel Came Back").click()
  await expect(page.getByRole("dialog")).toContainText("You will owe the customer the Rs. 1,000")
  await button(page, "Yes, It Came Back").click()
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("Choose or type a reason.")
  await button(page, "Refused at the door").click()
  await expectSoundPage(page)
  await finishSheet(page, "Yes, It Came Back")
  await expect(panel(page, "History and notes")).toContainText("Refused at the door")
  await expect(state(page)).toContainText("Rs. 1,000 to pay back")
  expect(await stockOf(admin, variant)).toEqual({ onHand: 2, reserved: 1 })
  await expect(panel(page, "Payments")).toContainText("Rs. 1,000 to pay back")
  await button(page, "Record Refund").click()
  await finishSheet(page, "Record Rs. 1,000 Paid Back")
  await expect(state(page)).toHaveText("Cancelled")

  await openOrder(page, held)
  await expect(panel(page, "Customer")).toContainText("Other orders: 1 refused")
  await button(page, "Edit items").click()
  await page.getByRole("checkbox", { name: "Picked up at the shop" }).check()
  await finishSheet(page, "Save · Rs. 9,000")
  // A hovered toast stays, so it is the next sheet and not time that takes it away.
  await toast(page).hover()
  await button(page, "Mark Ready").press("Enter")
  await expect(toast(page)).toBeHidden()
  await finishSheet(page, "Yes, It Is Ready")
  await expect(state(page)).toHaveText("Ready for pickup")
  await expect(button(page, "Mark Picked Up")).toBeVisible()
  await button(page, "Cancel Order").click()
  await field(page, "Reason").fill("Refused the last one")
  await finishSheet(page, "Yes, Cancel the Order")
  await expect(state(page)).toHaveText("Cancelled")
  expect(await stockOf(admin, variant)).toEqual({ onHand: 2, reserved: 0 })
})
