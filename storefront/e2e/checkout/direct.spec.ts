import type { Page } from "@playwright/test"

import { draftCount } from "../../../backend/test/support/orders"
import { expect, test } from "../support/fixtures"
import { expectSoundPage, visit } from "../support/page-checks"
import { catchHandOver, standInForChatApps } from "./support/chat-apps"
import { readOrder } from "./support/orders"
import { button, lineOf, visitWithCart } from "./support/shopping"

const orderButton = (page: Page) => button(page, "Order on WhatsApp")
const textOf = (link: URL) => link.searchParams.get("text")!
const tokenIn = (text: string) => /\/orders\/(\w+)/.exec(text)![1]

/** Opens a product's link, and waits until the button's script has taken over. */
async function open(page: Page, path: string, go = () => visit(page, path).then(() => {})) {
  await go()
  await page.getByRole("main").getByRole("status").first().waitFor({ state: "attached" })
}

async function press(page: Page) {
  const handOver = await catchHandOver(page)
  await orderButton(page).click()
  return textOf(await handOver())
}

const formOf = (page: Page) =>
  orderButton(page).evaluate((own) => Object.fromEntries(new FormData(own.form)))

/** Playwright can't stop a browser at the target of a redirect, so this follows the two by hand. */
async function tapEarly(page: Page, form) {
  const keyed = await page.request.post("/checkout/send", { form, maxRedirects: 0 })
  expect(keyed.status()).toBe(307)
  const sent = await page.request.post(keyed.headers().location, { form, maxRedirects: 0 })
  return textOf(new URL(sent.headers().location))
}

const variants = [
  { price: 90_000, options: { Storage: "128GB" } },
  {
    price: 110_000,
    options: { Storage: "256GB" },
    metadata: { pta_status: "not_approved", condition: "used" },
  },
]

test("one press on a product's link leads to WhatsApp with a real order, and leaves the cart alone @both", async ({
  page,
  admin,
}) => {
  const [phone, cover] = await admin.createProducts([{ variants }, {}])
  const path = `/products/${phone.handle}?variant=${phone.variants[1].id}`
  await open(page, path, () => visitWithCart(page, path, [lineOf(cover, 1000)]))
  await expect(orderButton(page)).toBeInViewport({ ratio: 1 })
  const before = await draftCount(admin)

  const handOver = await catchHandOver(page)
  await orderButton(page).click()
  const link = await handOver()

  expect(link.origin + link.pathname).toBe("https://api.whatsapp.com/send")
  expect(textOf(link)).toContain(`1. ${phone.title} (256GB) · Used · Non-PTA`)
  const order = await readOrder(admin, tokenIn(textOf(link)))
  expect(order).toMatchObject({
    status: "new",
    total: 110_250,
    items: [{ title: phone.title, configuration: "256GB", quantity: 1 }],
  })
  await expect(page.getByText(`Order #${order.number} is ready to send`)).toBeVisible()
  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible()
  await expectSoundPage(page)

  await page.reload()
  await expect(page.getByText(`Order #${order.number} is ready to send`)).toBeVisible()
  await standInForChatApps(page)
  await orderButton(page).click()
  await expect(page).toHaveURL(link.href)
  expect(await draftCount(admin)).toBe(before + 1)
})

test("another configuration replaces the order, unless the shopper keeps that too @slow", async ({
  page,
  admin,
}) => {
  const phone = await admin.createProduct({ variants })
  await open(page, `/products/${phone.handle}`)
  const tokens = []
  for (const name of [/128GB/, /256GB/, /128GB/]) {
    await page.getByRole("radio", { name }).check()
    if (tokens.length > 0) await expect(page.getByText("This replaces order")).toBeVisible()
    if (tokens.length === 2) await button(page, /^Keep/).click()
    const text = await press(page)
    expect(text.includes("This is instead of my order")).toBe(tokens.length === 1)
    tokens.push(tokenIn(text))
    await expect(page.getByText("is ready to send")).toBeVisible()
  }

  const orders = await Promise.all(tokens.map((token) => readOrder(admin, token)))
  expect(orders.map(({ status }) => status)).toEqual(["cancelled", "new", "new"])
})

test("a price that has changed, or a phone that has sold out, stops the press and is shown @slow", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 409/)
  const phone = await admin.createProduct({ variants: [{ price: 50_000, stock: 1 }] })
  await open(page, `/products/${phone.handle}`)
  const before = await draftCount(admin)
  const shown = async () => (await admin.store.get(`/store/catalog/${phone.handle}`)).product
  await admin.setPrice(phone, phone.variants[0], 52_000)
  await expect.poll(shown).toMatchObject({ price: 52_000 })

  const answer = page.waitForResponse("**/checkout/send")
  await orderButton(page).click()
  expect((await answer).status()).toBe(204)
  await expect(page.getByText("was Rs. 50,250 and is now Rs. 52,250")).toBeVisible()
  await expect(orderButton(page)).toContainText("Rs. 52,250")

  await admin.setStock(phone.variants[0], 0)
  await expect.poll(shown).toMatchObject({ sold_out: true })
  await orderButton(page).click()
  await expect(page.getByText("It has just sold out")).toBeVisible()
  await expect(orderButton(page)).toHaveCount(0)
  expect(await draftCount(admin)).toBe(before)
})

test("a link's code is taken off, and one that doesn't fit stops nothing @slow", async ({
  page,
  admin,
}) => {
  const [phone, other] = await admin.createProducts([{ price: 50_000 }, { price: 9000 }])
  const code = `OFF${Date.now()}`
  const target_rules = [{ attribute: "items.product.id", operator: "in", values: [phone.id] }]
  const application_method = {
    type: "fixed",
    target_type: "items",
    allocation: "across",
    value: 500,
    currency_code: "pkr",
    target_rules,
  }
  const { promotion } = await admin.post("/admin/promotions", {
    code,
    type: "standard",
    status: "active",
    application_method,
  })
  try {
    await open(page, `/products/${phone.handle}?code=${code}`)
    await expect
      .poll(() => page.evaluate(() => localStorage.getItem("gadgethub.code")))
      .toContain(code)
    expect(await press(page)).toContain("Total: Rs. 49,750")
    await expect(page.getByText("Total Rs. 49,750")).toBeVisible()

    await open(page, `/products/${other.handle}`)
    expect(await press(page)).toContain("Total: Rs. 9,250")
  } finally {
    await admin.delete(`/admin/promotions/${promotion.id}`)
  }
})

test("two presses before any script has come make one order, which the page then knows", async ({
  page,
  admin,
}) => {
  const phone = await admin.createProduct({ price: 70_000 })
  const path = `/products/${phone.handle}`
  await page.route("/assets/*.js", (route) => route.fulfill({ contentType: "text/javascript" }))
  await page.goto(path)
  const form = await formOf(page)

  const first = await tapEarly(page, form)
  expect(await tapEarly(page, form)).toBe(first)

  await page.unroute("/assets/*.js")
  await open(page, path)
  const { number } = await readOrder(admin, tokenIn(first))
  await expect(page.getByText(`Order #${number} is ready to send`)).toBeVisible()
  expect(await tapEarly(page, form)).toBe(first)
})

test("a choice that is tapped before any script has come is followed, and never ordered unseen @slow", async ({
  page,
  admin,
}) => {
  const phone = await admin.createProduct({
    variants: ["128GB", "256GB"].flatMap((Storage, place) =>
      ["Blue", "Black"].map((Color) => ({
        price: 90_000 + place * 20_000,
        options: { Storage, Color },
      })),
    ),
  })
  const path = `/products/${phone.handle}`
  const chosen = `${path}?variant=${phone.variants[3].id}`
  const scripts = Promise.withResolvers<void>()
  await page.route("/assets/*.js", (route) => scripts.promise.then(() => route.continue()))
  await page.goto(path, { waitUntil: "commit" })
  for (const name of ["Black", /256GB/]) await page.getByRole("radio", { name }).check()

  const before = await draftCount(admin)
  const answer = await page.request.post("/checkout/send", {
    form: await formOf(page),
    maxRedirects: 0,
  })
  expect(answer.headers().location).toBe(chosen)
  expect(await draftCount(admin)).toBe(before)

  scripts.resolve()
  await expect(page).toHaveURL(chosen)
  await expect(orderButton(page)).toContainText("Rs. 110,250")
})

test("offline, the message goes without a number @slow", async ({
  page,
  context,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED/)
  const phone = await admin.createProduct()
  await open(page, `/products/${phone.handle}`)
  await standInForChatApps(page)
  await page.waitForLoadState("networkidle")
  await context.setOffline(true)
  await expect(page.getByText("We can’t reach the shop")).toBeVisible()

  const leaving = page.waitForRequest(/api\.whatsapp\.com/)
  await orderButton(page).click()
  expect(textOf(new URL((await leaving).url()))).toMatch(/Total: Rs\. 1,250$/)
})
