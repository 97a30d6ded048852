import type { Page } from "@playwright/test"
import { expect, test } from "../support/fixtures"
import { expectSoundPage, visit } from "../support/page-checks"
import { actAsAppBrowser, actAsPlainHttp } from "./support/browsers"
import { catchHandOver, standInForChatApps, whatsappText } from "./support/chat-apps"
import {
  button,
  copyOrder,
  expectChecked,
  field,
  lineOf,
  recordedOrder,
  visitWithCart,
} from "./support/shopping"

test("with the clipboard and new windows refused, the text is selected and a link stays in the tab @slow", async ({
  page,
  admin,
}) => {
  await actAsAppBrowser(page)
  await standInForChatApps(page)
  await visitWithCart(page, "/checkout", [lineOf(await admin.createProduct(), 1000)])

  await button(page, /^Instagram/).click()
  const order = await recordedOrder(page)
  await expect(page.getByText("Failed to copy order summary")).toBeVisible()
  await expect(page.getByLabel("Order message")).toBeFocused()
  expect(await page.evaluate(() => String(getSelection()))).toContain(order.url)

  await page.getByRole("link", { name: "Instagram, in this tab" }).click()
  await expect(page).toHaveURL(/^https:\/\/www\.instagram\.com\//)
})

test("on plain http the order is recorded and copied @slow", async ({ page, admin }) => {
  await actAsPlainHttp(page)
  await visitWithCart(page, "/checkout", [lineOf(await admin.createProduct(), 1000)])
  const order = await copyOrder(page)
  await expect(page.getByText("Order summary copied")).toBeVisible()

  await field(page, "Note").press("ControlOrMeta+v")
  expect(await field(page, "Note").inputValue()).toContain(order.url)
})

test("offline, the order can be sent without a number, and gets one when the shop is back", async ({
  page,
  context,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED/)
  await visitWithCart(page, "/cart", [lineOf(await admin.createProduct(), 1000)])
  await expectChecked(page)
  await page.waitForLoadState("networkidle")

  await context.setOffline(true)
  await expect(page.getByText("We can’t reach the shop")).toBeVisible()
  await button(page, "Increase quantity").click()
  await page.getByRole("link", { name: "Proceed to Checkout" }).click()
  await button(page, "Copy Order").click()
  await expect(page.getByText("Order summary copied")).toBeVisible()
  await expect(button(page, "I have sent it")).toBeVisible()
  expect(await whatsappText(page)).toMatch(/Total: Rs\. 2,250$/)
  await expectSoundPage(page)

  await context.setOffline(false)
  const order = await recordedOrder(page)
  expect(await whatsappText(page)).toContain(order.url)
})

const OUTAGES = {
  "refuses every request": (page: Page) => page.route("**", (route) => route.abort()),
  "leaves the post hanging": async (page: Page) => {
    await page.route("**/checkout/send", () => undefined)
    await page.route("**/store/**", (route) => route.abort())
  },
}

for (const [outage, begin] of Object.entries(OUTAGES)) {
  test(`a shop that suddenly ${outage} leaves the checkout standing @slow`, async ({
    page,
    admin,
    allowConsoleError,
  }) => {
    allowConsoleError(/net::ERR_/)
    await visitWithCart(page, "/checkout", [lineOf(await admin.createProduct(), 1000)])
    await expectChecked(page)
    await begin(page)

    await button(page, /^WhatsApp/).click({ noWaitAfter: true })
    await expect(page.getByText("We can’t reach the shop")).toBeVisible()
    expect(await whatsappText(page)).toMatch(/Total: Rs\. 1,250$/)
    await button(page, "I have sent it").click()
    await expect(page.getByText("Your cart is empty")).toBeVisible()
  })
}

test("a post that isn't an order, or a plain visit, leads back to the checkout", async ({
  request,
}) => {
  const posts = [{}, { order: "{" }, { order: '{"items":[]}' }] as Record<string, string>[]
  const answers = await Promise.all([
    request.get("/checkout/send", { maxRedirects: 0 }),
    ...posts.map((form) => request.post("/checkout/send", { form, maxRedirects: 0 })),
  ])
  expect(answers.map((answer) => answer.headers().location)).toEqual(Array(4).fill("/checkout"))
})

test("an order can be made by keyboard alone @both @slow", async ({ page, admin }) => {
  const phone = await admin.createProduct()
  await visit(page, `/products/${phone.handle}`)
  await tabToAndPress(page, "Add to Cart")
  await tabToAndPress(page, "Cart, 1 item", "Shift+Tab")
  await expectChecked(page)
  await tabToAndPress(page, "Increase quantity")
  await tabToAndPress(page, "Proceed to Checkout")
  await expect(button(page, "Copy Order")).toBeVisible()

  const handOver = await catchHandOver(page)
  await tabToAndPress(page, "WhatsApp")
  expect((await handOver()).searchParams.get("text")).toContain("Total: Rs. 2,250")
  const order = await recordedOrder(page)
  await tabToAndPress(page, "I have sent it")
  await expect(page.getByRole("heading", { name: `Order ${order.number}` })).toBeVisible()
})

async function tabToAndPress(page: Page, name: string, key = "Tab"): Promise<void> {
  for (let stop = 0; stop < 30; stop++) {
    await page.keyboard.press(key)
    const focused = await page.evaluate(
      () => document.activeElement?.ariaLabel ?? document.activeElement?.textContent,
    )
    if (focused?.startsWith(name)) return page.keyboard.press("Enter")
  }
  throw new Error(`The keyboard never reached ${name}.`)
}
