import type { Page } from "@playwright/test"
import english from "../../contract/languages/en.json" with { type: "json" }
import { catchHandOver } from "./checkout/support/chat-apps"
import { expect, test } from "./support/fixtures"
import { expectSoundPage, visit } from "./support/page-checks"

const button = (page: Page, name: string) => page.getByRole("button", { name }).first()
const variants = ["128GB", "256GB"].map((Storage, place) => ({
  price: 90_000 + place * 20_000,
  options: { Storage },
}))

/** No word of the interface is left in English, on the screen or for a screen reader. */
async function expectUrdu(page: Page) {
  const texts = await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    const found = [document.title.split(" | ")[0]]
    while (walker.nextNode())
      if (!walker.currentNode.parentElement.closest("script, style"))
        found.push(walker.currentNode.textContent)
    for (const name of ["aria-label", "placeholder", "title", "alt"])
      for (const each of document.querySelectorAll(`[${name}]`)) found.push(each.getAttribute(name))
    return found.map((text) => text.trim())
  })
  const messages = Object.keys(english).filter((message) =>
    /[a-z]{2}/.test(message.replace(/\{\w+\}/g, "")),
  )
  const patterns = messages.map(
    (message) =>
      new RegExp(`^${message.replace(/[.()?+]/g, "\\$&").replace(/\{\w+\}/g, "(Rs. )?\\S+")}$`),
  )
  expect(texts.filter((text) => patterns.some((pattern) => pattern.test(text)))).toEqual([])
  await expectSoundPage(page)
}

test("a shopper orders in Urdu, from a link to the order's page", async ({ page, admin }) => {
  const phone = await admin.createProduct({ variants })
  await visit(page, `/ur/products/${phone.handle}`)
  await page.getByRole("radio", { name: /256GB/ }).check()
  await expectUrdu(page)
  await button(page, "کارٹ میں ڈالیں").click()
  await page.getByRole("link", { name: "کارٹ دیکھیں" }).click()
  await expect(page.getByText("قیمت اور اسٹاک چیک ہو گئے ہیں")).toBeVisible()
  await expectUrdu(page)

  await page.getByRole("link", { name: "آرڈر کریں" }).click()
  await page.getByLabel("نام", { exact: true }).fill("عائشہ خان")
  await page.getByLabel("فون نمبر").fill("۰۳۰۰")
  await page.getByLabel("شہر").fill("لاہور")
  await expect(page.getByText("یہ فون نمبر درست نہیں")).toBeVisible()
  await page.getByLabel("فون نمبر").fill("۰۳۰۰۱۲۳۴۵۶۷")
  await expectUrdu(page)
  const handOver = await catchHandOver(page)
  await page
    .getByRole("region", { name: "اپنا آرڈر بھیجیں" })
    .getByRole("button", { name: "واٹس ایپ" })
    .click()
  const message = (await handOver()).searchParams.get("text")
  expect(message).toMatch(
    /^السلام علیکم[^]*256GB[^]*ٹوٹل: Rs. 110,250[^]*عائشہ خان[^]*\+923001234567/,
  )

  await button(page, "جی، بھیج دیا").click()
  await expect(page).toHaveURL(message.split("\n").at(-1))
  await expect(page.getByText("دکان کے جواب کا انتظار ہے")).toBeVisible()
  await expectUrdu(page)
})

test("a plain colour has its Urdu name, and a maker's own stays as it is on the box @slow", async ({
  page,
  admin,
}) => {
  const colors = ["Black", "Midnight Blue"].map((Color) => ({ price: 1000, options: { Color } }))
  const { handle } = await admin.createProduct({ variants: colors })
  await visit(page, `/ur/products/${handle}`)
  await expect(page.getByRole("radio", { name: "Midnight Blue" })).toBeAttached()
  await expect(page.getByRole("radio", { name: "کالا" })).toBeChecked()
  await expectUrdu(page)

  await button(page, "کارٹ میں ڈالیں").click()
  await page.getByRole("link", { name: "کارٹ دیکھیں" }).click()
  await expect(page.getByRole("listitem").filter({ hasText: "کالا" }).first()).toBeVisible()
})

test("an order that is sent before any script has come stays in Urdu", async ({ page, admin }) => {
  await page.goto(`/ur/products/${(await admin.createProduct()).handle}`)
  const { action, form } = await button(page, "واٹس ایپ پر آرڈر کریں").evaluate((own) => ({
    action: own.form.action,
    form: Object.fromEntries(new FormData(own.form)),
  }))
  const post = async (address: string) =>
    (await page.request.post(address, { form, maxRedirects: 0 })).headers().location

  expect(new URL(await post(await post(action))).searchParams.get("text")).toContain("/ur/orders/")
})

test("the switch keeps the place, the variant and the cart, and an English page fetches no Urdu", async ({
  page,
  admin,
}) => {
  const phone = await admin.createProduct({ variants })
  const path = `/products/${phone.handle}?variant=${phone.variants[1].id}`
  const fetched = []
  page.on(
    "request",
    (request) => /naskh|\/ur[-/]/.test(request.url()) && fetched.push(request.url()),
  )
  await visit(page, `/products/${phone.handle}`)
  await page.getByRole("radio", { name: /256GB/ }).check()
  await button(page, "Add to Cart").click()
  await expect(page).toHaveURL(path)
  expect(fetched).toEqual([])

  await page.getByRole("link", { name: "اردو" }).click()
  await expect(page).toHaveURL(`/ur${path}`)
  await expect(page.getByRole("radio", { name: /256GB/ })).toBeChecked()
  await expect(page.getByRole("link", { name: /کارٹ،.*1 چیز/ })).toBeVisible()
  expect(fetched.join()).toContain("naskh")

  await visit(page, "/covers")
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Covers")
  await page.locator("[data-sonner-toast]").getByRole("link", { name: "اردو" }).click()
  await expect(page).toHaveURL("/ur/covers")
})

test("every other page and sheet is in Urdu, and its links stay there @slow", async ({
  page,
  allowConsoleError,
}) => {
  test.setTimeout(240_000)
  allowConsoleError(/status of 40[14]/)
  const pages =
    "/phones/new /phones/new/samsung /phones/used /covers /search?q=samsung+8gb+under+5k /compare?phone=samsung-galaxy-a15&phone=samsung-galaxy-a55 /cart /orders /profile /account/reset /products/gone /nowhere"
  for (const path of pages.split(" ")) {
    await visit(page, `/ur${path}`)
    await expectUrdu(page)
  }

  await visit(page, "/ur/covers")
  await page.getByRole("banner").getByRole("link", { name: "GadgetHub" }).click()
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("سارا سامان")
  await expectUrdu(page)
  await button(page, "اگلی سلائیڈ").click()
  await expect(page.locator("[aria-roledescription][aria-hidden=false]")).toBeInViewport({
    ratio: 0.9,
  })
  const openers = [
    button(page, "فلٹر"),
    button(page, "مینیو"),
    page.getByRole("article").getByRole("link", { name: "دیکھیں" }).first(),
    button(page, "لاگ اِن"),
  ]
  for (const opener of openers) {
    await page.keyboard.press("Escape")
    await expect(page.getByRole("dialog")).toBeHidden()
    await opener.click()
    await expect(page.getByRole("dialog")).toBeVisible()
    await expect(page).toHaveURL(/\/ur(\/|$)/)
    await expectUrdu(page)
  }

  await page.getByLabel("ای میل").fill("nobody@example.com")
  await page.getByLabel("پاس ورڈ", { exact: true }).fill("not-the-password")
  await page.getByRole("dialog").getByRole("button", { name: "لاگ اِن کریں" }).click()
  await expect(page.getByText("ای میل یا پاس ورڈ غلط ہے")).toBeVisible()
})
