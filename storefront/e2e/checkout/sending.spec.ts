import { randomUUID } from "node:crypto"
import { avatarMenu } from "../account/support/signing-in"
import { expect, test } from "../support/fixtures"
import { expectSoundPage } from "../support/page-checks"
import { catchHandOver, standInForChatApps, whatsappText } from "./support/chat-apps"
import { findDraft, readOrder } from "./support/orders"
import {
  button,
  copyOrder,
  expectChecked,
  field,
  lineOf,
  readClipboard,
  recordedOrder,
  total,
  visitWithCart,
} from "./support/shopping"

test.use({ permissions: ["clipboard-read", "clipboard-write"] })

test.beforeEach(async ({ page, admin }) => {
  await visitWithCart(page, "/checkout", [lineOf(await admin.createProduct(), 1000)])
  await expectChecked(page)
})

test("Copy Order records the order, later presses reuse it, and the cart stays until it is sent @slow", async ({
  page,
}) => {
  await expect(
    page.getByRole("region", { name: "Send your order" }).getByRole("listitem"),
  ).toHaveCount(4)
  await expectSoundPage(page)
  const order = await copyOrder(page)
  await expect(page.getByText("Order summary copied")).toBeVisible()
  const message = await readClipboard(page)
  expect(message).toContain(`Order ${order.number}\n${order.url}`)

  await page.reload()
  expect(await copyOrder(page)).toEqual(order)
  expect(await whatsappText(page)).toBe(message)
  await expect(page.getByLabel("Order message")).toHaveValue(message)
  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible()

  await button(page, "I have sent it").click()
  await expect(page).toHaveURL(`/orders/${order.token}`)
  await expect(page.getByRole("link", { name: "Cart", exact: true })).toBeVisible()
})

test("Instagram and TikTok open in a new tab, with the numbered order on the clipboard", async ({
  page,
  context,
  admin,
}) => {
  const { contacts } = (await admin.store.get("/store/shop")).shop
  const handOver = await catchHandOver(page, { leave: true })
  const [instagram] = await Promise.all([
    context.waitForEvent("page"),
    button(page, `Instagram @${contacts.instagram}`).click(),
  ])
  expect((await handOver()).href).toBe(`https://ig.me/m/${contacts.instagram}`)
  await instagram.close()
  const order = await recordedOrder(page)
  await expect.poll(() => readClipboard(page)).toContain(order.url)

  await standInForChatApps(page)
  const [tiktok] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: `TikTok @${contacts.tiktok}` }).click(),
  ])
  await expect(tiktok).toHaveURL(`https://www.tiktok.com/@${contacts.tiktok}`)
})

test("back from WhatsApp, the page finds the order that the form's post recorded for its customer @slow", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  const login = { email: `${randomUUID()}@example.com`, password: randomUUID() }
  const signUp = await admin.store.post("/auth/customer/emailpass/register", login)
  const { customer } = await admin.store
    .with({ authorization: `Bearer ${signUp.token}` })
    .post("/store/customers", { email: login.email })
  const { token } = await admin.store.post("/auth/customer/emailpass", login)
  await page.request.post("/auth/session", { headers: { authorization: `Bearer ${token}` } })
  await page.reload()
  await expect(avatarMenu(page)).toBeVisible()

  // The page's own request never gets out, so that only the form's post can have recorded it.
  allowConsoleError(/net::ERR_/)
  await page.route("**/store/chat-checkout", () => undefined)
  const handOver = await catchHandOver(page, { leave: true })
  await button(page, /^WhatsApp/).click()
  const text = (await handOver()).searchParams.get("text")
  await expect(page.getByText("A chat", { exact: true })).toBeVisible()

  await page.unroute("**/store/chat-checkout")
  await page.goBack()
  const order = await recordedOrder(page)
  expect(text).toContain(order.url)
  expect((await findDraft(admin, order.number)).customer_id).toBe(customer.id)
})

test("a wrong number that the page has not checked yet is refused, and is no outage @slow", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED.*\/phone-|400.*chat-checkout/)
  await page.route("**/assets/phone-*.js", (route) => route.abort())
  await page.reload()
  await field(page, "Phone").fill("0300-12345")

  await button(page, /^WhatsApp/).click()

  await expect(page.getByRole("alert")).toContainText(
    /Nothing was sent.*That is not a phone number/,
  )
  await expect(button(page, "I have sent it")).toBeHidden()
  await field(page, "Phone").fill("0300-1234567")
  await expect(page.getByRole("alert")).toBeHidden()
  expect((await copyOrder(page)).number).toMatch(/^#\d+$/)
})

test("details are optional, checked, remembered and can be forgotten @slow", async ({ page }) => {
  await field(page, "Name").fill("علی <b>رضا</b>")
  await field(page, "Phone").fill("0300 12")
  await field(page, "Address").fill("House #5 & 6\nF-7")
  await expect(page.getByRole("alert")).toContainText("That is not a phone number.")
  await expectSoundPage(page)
  await button(page, /^WhatsApp/).click()
  await expect(field(page, "Phone")).toBeFocused()

  for (const spelling of [
    "0300-1234567",
    "0300 1234567",
    "923001234567",
    "0092 300 1234567",
    "۰۳۰۰۱۲۳۴۵۶۷",
  ]) {
    await field(page, "Phone").fill(spelling)
    await field(page, "Phone").blur()
    await expect(page.getByRole("alert")).toBeHidden()
  }
  const order = await copyOrder(page)
  const details = "Name: علی <b>رضا</b>\nPhone: +923001234567\nAddress: House #5 & 6\nF-7"
  await expect.poll(() => readClipboard(page)).toContain(details)

  await page.reload()
  expect(await recordedOrder(page)).toEqual(order)
  await expect(field(page, "Name")).toHaveValue("علی <b>رضا</b>")
  await button(page, "Forget Them").click()
  await expect(field(page, "Phone")).toHaveValue("")
})

test("the shop's terms, its pickup and only its contacts are offered @slow", async ({
  page,
  admin,
  changeShop,
}) => {
  const { contacts } = (await admin.get("/admin/shop")).shop
  await expect(page.getByRole("radio")).toHaveCount(0)
  await changeShop({
    contacts: { ...contacts, instagram: null },
    delivery_terms: "By courier in two days",
    payment_terms: "Cash on delivery",
    pickup: true,
    opening_hours: "11 am to 9 pm",
    map_url: "https://example.com/map",
  })
  await page.reload()
  await expect(button(page, /^(WhatsApp|Instagram|TikTok)/)).toHaveText([
    `WhatsApp ${contacts.whatsapp}`,
    `TikTok @${contacts.tiktok}`,
  ])
  await expect(page.getByText("By courier in two days")).toBeVisible()
  await expect(page.getByText("Cash on delivery")).toBeVisible()

  await page.getByRole("radio", { name: "Pick up at the shop" }).check()
  await expect(total(page)).toHaveText("Rs. 1,000")
  await expect(page.getByRole("main").getByText("11 am to 9 pm")).toBeVisible()
  await expect(page.getByRole("link", { name: "Open the map" })).toHaveAttribute(
    "href",
    "https://example.com/map",
  )
  const { token } = await copyOrder(page)
  expect(await readOrder(admin, token)).toMatchObject({ pickup: true, total: 1000 })
})

test("a shop without chat contacts still takes the order @slow", async ({
  page,
  admin,
  changeShop,
}) => {
  const { contacts } = (await admin.get("/admin/shop")).shop
  await changeShop({ contacts: { ...contacts, whatsapp: null, instagram: null, tiktok: null } })
  await page.reload()
  const order = await copyOrder(page)
  const mail = await page
    .getByRole("link", { name: `Write to ${contacts.email}` })
    .getAttribute("href")
  expect(decodeURIComponent(mail ?? "")).toContain(order.url)
})
