import { avatarMenu, control, dialog, input } from "../account/support/signing-in"
import { searchBox, toast } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test, unique } from "./support/fixtures"
import { searchFor } from "./support/products"

const ASK = "Tell me when it's back"
const WAITING = "You are on the waiting list"

async function leaveNumber(visitor, phone: string) {
  await input(dialog(visitor, ASK), "WhatsApp number").fill(phone)
  await control(dialog(visitor, ASK), "Tell Me").click()
}

test("a shopper who left a number is told by the owner when the stock is back @slow", async ({
  page,
  visitor,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/400 .*stock-alerts/)
  const product = await admin.createProduct({
    title: unique("Awaited & <b>"),
    variants: [
      { price: 30_000, options: { Storage: "128GB" } },
      { price: 35_000, options: { Storage: "256GB" }, stock: 0 },
    ],
  })
  const variant = product.variants[1]
  await visit(visitor, `/products/${product.handle}`)
  await expect(control(visitor, ASK)).toBeHidden()
  await visitor.getByRole("radio", { name: /256GB/ }).check()
  await control(visitor, ASK).click()
  await expect(dialog(visitor, ASK)).toBeVisible()
  await visitor.goBack()
  await expect(dialog(visitor, ASK)).toBeHidden()
  await control(visitor, ASK).click()
  await leaveNumber(visitor, "0300 12")
  await expect(dialog(visitor).getByRole("alert")).toHaveText(/^That is not a phone number/)
  await expect(dialog(visitor)).toContainText("uses your number for one WhatsApp message")
  await expectSoundPage(visitor)
  await leaveNumber(visitor, "0300-7654321")
  await expect(control(visitor, WAITING)).toBeVisible()

  await admin.setStock(variant, 3)
  await expect(async () => {
    await visit(page, "/")
    await avatarMenu(page).click()
    await page.getByRole("menuitem", { name: /^Demand \d+ to tell$/ }).click({ timeout: 2000 })
  }).toPass()
  const awaited = page.getByRole("region", { name: `${product.title} (256GB)` })
  const link = await awaited.getByRole("link", { name: /^Tell/ }).getAttribute("href")
  expect(Object.fromEntries(new URL(link).searchParams)).toEqual({
    phone: "923007654321",
    text: expect.stringMatching(`${product.title} .*Rs. 35,000:\n.*\\?variant=${variant.id}$`),
  })
  await expectSoundPage(page)
  await control(awaited, "Done: +923007654321").click()
  await expect(awaited).toBeHidden()

  const checked = visitor.waitForResponse(/stock-alerts/)
  await visitor.reload()
  await checked
  await expect(control(visitor, WAITING)).toBeHidden()
})

test("a number that was left in a product's dialog is withdrawn on a later visit @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const { title, handle } = await admin.createProduct({ metadata: { sold_out: true } })
  await visit(visitor, `/?product=${handle}`)
  await control(visitor, ASK).click()
  await leaveNumber(visitor, "0300 7654322")
  await expect(control(dialog(visitor, title), WAITING)).toBeVisible()
  await visit(page, "/staff/demand")
  await expect(page.getByRole("region", { name: title })).toContainText("0300 7654322")

  await visit(visitor, `/products/${handle}`)
  await control(visitor, WAITING).click()
  await control(visitor, "Withdraw My Number").click()

  await expect(toast(visitor)).toContainText("Your number is withdrawn")
  await expect(control(visitor, ASK)).toBeVisible()
  await page.reload()
  await expect(page.getByText(/^Loading/)).toHaveCount(0)
  await expect(page.getByRole("region", { name: "Waiting for stock" })).not.toContainText(title)
})

test("searches that found nothing are counted, sent or only typed @slow", async ({
  page,
  visitor,
}) => {
  const words = unique("foldable")
  const counted = () => visitor.waitForResponse(/empty-searches/)
  await Promise.all([counted(), visit(visitor, searchFor(words))])
  await visit(visitor, "/cart")
  await Promise.all([counted(), searchBox(visitor).pressSequentially(words)])

  await visit(page, "/staff/demand")

  const rows = page.getByRole("listitem").filter({ hasText: words.slice(0, -4) })
  await expect(rows).toHaveText([new RegExp(`^${words} 2 times`)])
  await control(rows, `Remove ${words}`).click()
  await expect(rows).toBeHidden()
})
