import { button, copyOrder, field, readClipboard, row } from "../../checkout/support/shopping"
import { expectSoundPage, visit } from "../../support/page-checks"
import { expect, test, unique } from "../support/fixtures"
import { amount, finishSheet, newImei, newPhoneNumber, panel, state, stockOf } from "./support/desk"

test.use({ permissions: ["clipboard-read", "clipboard-write"] })

test("an order goes from the shopper's cart to delivered and paid, with an advance", async ({
  page,
  visitor,
  admin,
  changeShop,
}) => {
  test.slow()
  const { desk } = (await admin.get("/admin/shop")).shop
  await changeShop({ desk: { ...desk, payment_instructions: "JazzCash: the shop's own wallet" } })
  const phone = await admin.createProduct({
    title: unique("Galaxy"),
    variants: [{ price: 100_000, stock: 3, metadata: { warranty: "1 year" } }],
  })
  const stock = () => stockOf(admin, phone.variants[0])
  const [name, mobile, imei] = [unique("Zainab"), newPhoneNumber(), newImei()]
  const before = (await admin.get("/admin/chat-orders/summary")).summary
  const reply = async () => {
    const link = await page.getByRole("link", { name: "Reply on WhatsApp" }).getAttribute("href")
    return Object.fromEntries(new URL(link!).searchParams)
  }
  const shopperSees = async (headline: string, due: string) => {
    await visitor.evaluate(() => window.dispatchEvent(new Event("visibilitychange")))
    await expect(visitor.getByRole("status").filter({ hasText: headline })).toBeVisible()
    await expect(amount(visitor, "Balance due")).toHaveText(due)
  }
  // Both pages ask the shop again by themselves, which is not waited for in real time.
  for (const { clock } of [page, visitor]) await clock.install()
  await visit(page, "/staff/orders")
  if (Object.values(before.counts).some(Boolean)) {
    await expect(page.getByRole("link", { name: `New ${before.counts.new}` })).toBeVisible()
  } else {
    // A shop without any order has no tabs.
    await expect(page.getByText("No orders here")).toBeVisible()
    await expect(page.getByRole("link", { name: "Show All Orders" })).toBeHidden()
  }

  const order = await test.step("the shopper orders, which holds no stock", async () => {
    await visit(visitor, `/products/${phone.handle}`)
    await button(visitor, "Add to Cart").click()
    await visitor.getByRole("link", { name: "Cart, 1 item" }).click()
    await visitor.getByRole("link", { name: "Proceed to Checkout" }).click()
    await visitor.getByText("Your details").click()
    await field(visitor, "Name").fill(name)
    await field(visitor, "Phone").fill(mobile)
    const recorded = await copyOrder(visitor)
    await button(visitor, "I have sent it").click()
    await shopperSees("Waiting for the shop’s reply", "Rs. 100,250")
    await expect(panel(visitor, "How to pay")).toContainText("JazzCash: the shop's own wallet")
    expect(await stock()).toEqual({ onHand: 3, reserved: 0 })
    return recorded
  })

  await test.step("it reaches the open desk, and the count in the top bar", async () => {
    const count = page.getByRole("link", { name: `Orders, ${before.counts.new + 1} new` })
    await page.clock.fastForward(10_000)
    await expect(count).toBeVisible()
    await expect(row(page, name)).toContainText("Rs. 100,250")
    await expectSoundPage(page)
    await page.getByRole("link", { name: `${order.number} ${name}` }).click()
    await expect(panel(page, "Customer")).toContainText("First order")
    expect(await reply()).toEqual({
      phone: `92${mobile.slice(1)}`,
      text: `Hello ${name}, thank you for order ${order.number}. The total is Rs. 100,250. Shall we confirm it?\n${order.url}`,
    })
  })

  await test.step("confirming reserves the phone", async () => {
    await button(page, "Confirm Order").click()
    await expect(state(page)).toHaveText("Confirmed")
    await visitor.clock.fastForward(20_000)
    await expect(visitor.getByText("Your order is confirmed")).toBeVisible()
    expect(await stock()).toEqual({ onHand: 3, reserved: 1 })
  })

  await test.step("an advance comes by Easypaisa", async () => {
    await button(page, "Add a Payment").click()
    await field(page, "Amount").fill("Rs. 20,000/-")
    await page.getByRole("radio", { name: "Easypaisa" }).check()
    await field(page, "Reference").fill("TID 4471")
    await expectSoundPage(page)
    await finishSheet(page, "Record Rs. 20,000 Received")
    await expect(panel(page, "Payments")).toContainText(/Easypaisa\s*Rs\. 20,000\s*TID 4471/)
    await shopperSees("Your order is confirmed", "Rs. 80,250")
    expect(await stock()).toEqual({ onHand: 3, reserved: 1 })
  })

  await test.step("dispatch needs an address and a true IMEI, and takes the phone out", async () => {
    await button(page, "Dispatch").click()
    await page.getByRole("combobox", { name: "Courier" }).fill("TCS")
    await field(page, "Tracking number").fill("779900112233")
    await field(page, "IMEI 1").fill(imei.slice(0, 14) + ((Number(imei[14]) + 1) % 10))
    await button(page, "Dispatch Now").click()
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText([
      "A courier needs an address.",
      /That is not an IMEI/,
    ])
    await field(page, "Address").fill("9 Quiet Lane, Lahore")
    await field(page, "IMEI 1").fill(`${imei.slice(0, 8)} ${imei.slice(8)} / 01`)
    await button(page, "Copy for the Courier").click()
    await expect
      .poll(() => readClipboard(page))
      .toBe(`${name}\n${mobile}\n9 Quiet Lane, Lahore\nCollect: Rs. 80,250\nOrder ${order.number}`)
    await expectSoundPage(page)
    await finishSheet(page, "Dispatch Now")

    await expect(button(page, /^Edit (items|customer)/)).toHaveCount(0)
    expect((await reply()).text).toContain("Courier: TCS\nTracking number: 779900112233")
    await shopperSees("Your order is on its way", "Rs. 80,250")
    await expect(panel(visitor, "Status")).toContainText(/TCS.*779900112233/)
    await expectSoundPage(visitor)
    expect(await stock()).toEqual({ onHand: 2, reserved: 0 })
  })

  await test.step("delivered, it is among the unpaid until the courier remits", async () => {
    await button(page, "Mark Delivered").click()
    await finishSheet(page, "Yes, It Is Delivered")
    await shopperSees("Your order was delivered", "Rs. 80,250")
    await page.getByRole("link", { name: "Today" }).click()
    await page.getByRole("link", { name: "Delivered, unpaid" }).click()
    await expect(row(page, name)).toContainText("Rs. 80,250 due")
    await page.getByRole("link", { name }).click()
    await button(page, "Record Payment").click()
    await expect(page.getByRole("radio", { name: "Courier's remittance" })).toBeChecked()
    await finishSheet(page, "Record Rs. 80,250 Received")
    await expect(state(page)).toHaveText("Delivered")
    await expect(panel(page, "History and notes").getByRole("listitem")).toHaveText([
      /^Placed[^·]*$/,
      ...["Confirmed", "Edited", "Dispatched", "Delivered"].map(
        (step) => new RegExp(`^${step}.* · .`),
      ),
    ])
    await expectSoundPage(page)
    await shopperSees("Your order was delivered", "Rs. 0")
    await expect(panel(visitor, "How to pay")).toBeHidden()
    expect(await stock()).toEqual({ onHand: 2, reserved: 0 })

    await page.getByRole("link", { name: "Today" }).click()
    const month = (before.received.month + 100_250).toLocaleString("en-US")
    await expect(amount(page, "This month")).toHaveText(`Rs. ${month}`)
  })

  await test.step("the shopper's page prints as a receipt that names nobody", async () => {
    await visitor.reload()
    expect(await visitor.content()).not.toMatch(new RegExp(`${name}|${mobile.slice(1)}|Quiet Lane`))
    await visitor.emulateMedia({ media: "print" })
    const paper = await visitor.locator("body").innerText()
    for (const text of [`Receipt ${order.number}`, `IMEI ${imei}`, "Warranty: 1 year"]) {
      expect(paper).toContain(text)
    }
    await expect(visitor.getByRole("button").or(visitor.getByRole("link"))).toHaveCount(0)
  })
})
