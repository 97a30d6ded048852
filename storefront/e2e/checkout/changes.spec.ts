import { deskOf, done } from "../../../backend/test/support/desk"
import { tokenOf } from "../../../backend/test/support/orders"
import { expect, test } from "../support/fixtures"
import { visit } from "../support/page-checks"
import { whatsappText } from "./support/chat-apps"
import { confirmOrder, findDraft, readOrder } from "./support/orders"
import {
  button,
  copyOrder,
  expectChecked,
  field,
  lineOf,
  readClipboard,
  row,
  total,
  visitWithCart,
} from "./support/shopping"

test("a price that changes before the press stops it, shows the change and loses nothing", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 409/)
  const phone = await admin.createProduct({ price: 50_000 })
  await visitWithCart(page, "/checkout", [lineOf(phone, 50_000)])
  await expectChecked(page)
  await field(page, "Note").fill("Call first")
  await admin.setPrice(phone, phone.variants[0], 52_000)

  const answer = page.waitForResponse("**/checkout/send")
  await button(page, /^WhatsApp/).click()
  expect((await answer).status()).toBe(204)
  await expect(page.getByRole("alert")).toContainText("was Rs. 50,250 and is now Rs. 52,250")
  await expect(page.getByRole("alert")).toBeFocused()
  await expect(row(page, phone.title)).toContainText("went up from Rs. 50,000 to Rs. 52,000")
  await expect(field(page, "Note")).toHaveValue("Call first")

  const { token } = await copyOrder(page)
  expect((await readOrder(admin, token)).total).toBe(52_250)
  await expect(page.getByRole("alert")).toBeHidden()
})

test("a line that sells out before the press is shown in the new tab too, and the rest is ordered @slow", async ({
  page,
  context,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 409/)
  const [phone, cover] = await admin.createProducts([
    { variants: [{ price: 50_000, stock: 1 }] },
    {},
  ])
  await visitWithCart(page, "/checkout", [lineOf(phone, 50_000), lineOf(cover, 1000)])
  await expectChecked(page)
  await admin.setStock(phone.variants[0], 0)

  const [tab] = await Promise.all([context.waitForEvent("page"), button(page, /^TikTok/).click()])
  await expect(tab.getByRole("alert")).toContainText("nothing was sent")
  await expect(row(tab, phone.title)).toContainText("Sold out")

  const { token } = await copyOrder(tab)
  expect((await readOrder(admin, token)).items).toMatchObject([{ title: cover.title }])
})

test("sent again with other items or details, an order replaces the earlier one @slow", async ({
  page,
  admin,
}) => {
  await visitWithCart(page, "/checkout", [lineOf(await admin.createProduct(), 1000)])
  const first = await copyOrder(page)

  await page.getByRole("link", { name: "Back to Cart" }).click()
  await button(page, "Increase quantity").click()
  await page.getByRole("link", { name: "Proceed to Checkout" }).click()
  await expect(page.getByText(`This replaces order ${first.number}`)).toBeVisible()
  const second = await copyOrder(page)

  await field(page, "City").fill("Lahore")
  const third = await copyOrder(page)

  const orders = await Promise.all(
    [first, second, third].map(({ token }) => readOrder(admin, token)),
  )
  expect(orders).toMatchObject([
    { status: "cancelled", total: 1250 },
    { status: "cancelled", total: 2250 },
    { status: "new", total: 2250 },
  ])
})

test("the shopper can keep the earlier order and send only what was added since @slow", async ({
  page,
  admin,
}) => {
  const [phone, cover] = await admin.createProducts([{ price: 50_000 }, {}])
  await visitWithCart(page, "/checkout", [lineOf(phone, 50_000)])
  const first = await copyOrder(page)
  await visit(page, `/products/${cover.handle}`)
  await button(page, "Add to Cart").click()
  await visit(page, "/checkout")

  await button(page, `Keep ${first.number}`).click()
  await expect(total(page)).toHaveText("Rs. 1,250")
  await copyOrder(page)
  expect((await readOrder(admin, first.token)).status).toBe("new")
})

test("an order that holds an advance is not said to be replaced, and is not @slow", async ({
  page,
  admin,
}) => {
  await visitWithCart(page, "/checkout", [lineOf(await admin.createProduct(), 1000)])
  const first = await copyOrder(page)
  const { orders } = await admin.get(`/admin/chat-orders?q=${first.token}`)
  const advance = { key: crypto.randomUUID(), amount: 300, method: "jazzcash" }
  await admin.post(`/admin/chat-orders/${orders[0].id}/payments`, advance)

  await page.reload()
  await field(page, "City").fill("Lahore")
  await expect(page.getByText(`Order ${first.number} has a payment`)).toBeVisible()
  expect((await copyOrder(page)).number).not.toBe(first.number)
  expect(await readOrder(admin, first.token)).toMatchObject({ status: "new", paid: 300 })
})

test("an order that the shop has confirmed is neither reused nor replaced @slow", async ({
  page,
  admin,
}) => {
  await visitWithCart(page, "/checkout", [lineOf(await admin.createProduct(), 1000)])
  const first = await copyOrder(page)
  await confirmOrder(admin, first.number)

  await page.reload()
  await expect(page.getByText(`Order ${first.number} is already confirmed`)).toBeVisible()
  expect((await copyOrder(page)).number).not.toBe(first.number)
  expect((await readOrder(admin, first.token)).status).toBe("confirmed")
})

test("what the shop has confirmed leaves the cart, and what was added since stays @slow", async ({
  page,
  admin,
}) => {
  const product = await admin.createProduct()
  await visitWithCart(page, "/checkout", [lineOf(product, 1000)])
  const order = await copyOrder(page)
  await visit(page, `/products/${product.handle}`)
  await page.getByRole("button", { name: "Add to Cart" }).click()
  await expect(page.getByRole("link", { name: "Cart, 2 items" })).toBeVisible()
  await confirmOrder(admin, order.number)

  await visit(page, "/cart")

  await expect(page.getByText(`The shop has accepted order ${order.number}`)).toBeVisible()
  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible()
})

test.describe(() => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] })

  test("the copied text follows what staff change, and two prices that move by opposite amounts @slow", async ({
    page,
    admin,
  }) => {
    const [phone, cover] = await admin.createProducts([{ price: 50_000 }, { price: 2000 }])
    await visitWithCart(page, "/checkout", [lineOf(phone, 50_000), lineOf(cover, 2000)])
    const first = await copyOrder(page)

    const desk = deskOf(admin)
    done(await desk.adjust(await findDraft(admin, first.number), "discount", 250))
    await button(page, "Copy Order").click()
    await expect.poll(() => readClipboard(page)).toContain("Total: Rs. 52,000")
    await expect(total(page)).toHaveText("Rs. 52,000")
    await expect(page.getByText("The shop has changed it")).toBeVisible()

    await admin.setPrice(phone, phone.variants[0], 49_000)
    await admin.setPrice(cover, cover.variants[0], 3000)
    await page.reload()
    await expect(page.getByText(`This replaces order ${first.number}`)).toBeVisible()
    const second = await copyOrder(page)
    await expect.poll(() => readClipboard(page)).toContain("1 × Rs. 49,000")
    expect((await readOrder(admin, second.token)).items).toMatchObject([
      { unit_price: 49_000 },
      { unit_price: 3000 },
    ])
  })
})

test("changed offline, an order is not said to be replaced, and the message names it @slow", async ({
  page,
  context,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED/)
  await visitWithCart(page, "/checkout", [lineOf(await admin.createProduct(), 1000)])
  const first = await copyOrder(page)
  await page.waitForLoadState("networkidle")

  await context.setOffline(true)
  await field(page, "City").fill("Lahore")
  await expect(page.getByText(`Order ${first.number} still stands`)).toBeVisible()
  expect(await whatsappText(page)).toContain(`This is instead of my order ${first.number}.`)

  await context.setOffline(false)
  await expect(page.getByText(`This replaces order ${first.number}`)).toBeVisible()
})

test("an order whose answer was lost is replaced too @slow", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/)
  await visitWithCart(page, "/checkout", [lineOf(await admin.createProduct(), 1000)])
  await expectChecked(page)
  const lost = Promise.withResolvers<{ url: string }>()
  await page.route("**/store/chat-checkout", async (route) => {
    lost.resolve((await (await route.fetch()).json()).order)
    await route.abort()
  })
  await button(page, "Copy Order").click()
  await expect(page.getByText("We can’t reach the shop")).toBeVisible()
  await field(page, "City").fill("Lahore")
  await page.unroute("**/store/chat-checkout")

  await copyOrder(page)
  expect((await readOrder(admin, tokenOf(await lost.promise))).status).toBe("cancelled")
})

test("a note goes with its order, and the name stays for the next @slow", async ({
  page,
  admin,
}) => {
  const phone = await admin.createProduct()
  await visitWithCart(page, "/checkout", [lineOf(phone, 1000)])
  await field(page, "Name").fill("Ali")
  await field(page, "Note").fill("Gift wrap")
  await copyOrder(page)
  await button(page, "I have sent it").click()
  await expect(page.getByText("Thank you!")).toBeVisible()

  await visit(page, `/products/${phone.handle}`)
  await button(page, "Add to Cart").click()
  await visit(page, "/checkout")
  await expect(field(page, "Name")).toHaveValue("Ali")
  await expect(field(page, "Note")).toHaveValue("")
})
