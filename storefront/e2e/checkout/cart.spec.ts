import type { Page } from "@playwright/test"
import { expect, test, unique } from "../support/fixtures"
import { expectSoundPage, visit } from "../support/page-checks"
import { blockStorage } from "./support/browsers"
import {
  button,
  copyOrder,
  expectChecked,
  lineOf,
  row,
  total,
  visitWithCart,
} from "./support/shopping"

test("quantities, removal and Clear Cart change the total, and a removal can be undone", async ({
  page,
  admin,
}) => {
  const [phone, cover] = await admin.createProducts([{ price: 50_000 }, { price: 1000 }])
  await visitWithCart(page, "/cart", [lineOf(phone, 50_000), lineOf(cover, 1000, 98)])
  await expect(total(page)).toHaveText("Rs. 148,250")
  await expect(page.getByRole("link", { name: "Continue Shopping" })).toHaveAttribute("href", "/")

  await expect(button(row(page, phone.title), "Decrease quantity")).toBeDisabled()
  await button(row(page, cover.title), "Increase quantity").click()
  await expect(button(row(page, cover.title), "Increase quantity")).toBeDisabled()
  await expect(total(page)).toHaveText("Rs. 149,250")
  await expect(page.getByRole("link", { name: "Cart, 100 items" })).toHaveText("99+")

  await button(page, `Remove ${phone.title}`).click()
  await expect(total(page)).toHaveText("Rs. 99,250")
  await page.keyboard.press("Tab")
  await page.keyboard.press("Enter")
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText(phone.title)

  await button(page, "Clear Cart").click()
  await expect(page.getByText("Your cart is empty")).toBeVisible()
  await expect(total(page)).toHaveCount(0)
  await expectSoundPage(page)
  await visit(page, "/checkout")
  await expect(page.getByText("Your cart is empty")).toBeVisible()
})

test("two colours are two lines, and a line changed into the other merges with it @slow", async ({
  page,
  admin,
}) => {
  const phone = await admin.createProduct({
    variants: [
      { options: { Storage: "128GB", Color: "Black" }, price: 50_000 },
      { options: { Storage: "128GB", Color: "Blue" }, price: 50_000 },
      { options: { Storage: "256GB", Color: "Blue" }, price: 60_000 },
      { options: { Storage: "512GB", Color: "Blue" }, price: 70_000, stock: 0 },
    ],
  })
  await visitWithCart(page, "/cart", [lineOf(phone, 50_000), lineOf(phone, 60_000, 1, 2)])

  await button(page, "Change 256GB, Blue").click()
  await expect(page.getByRole("dialog")).toBeVisible()
  await page.goBack()
  await expect(page.getByRole("dialog")).toBeHidden()
  await button(page, "Change 256GB, Blue").click()
  await expect(page.getByRole("radio", { name: "512GB Sold out" })).toBeDisabled()
  await expectSoundPage(page)
  await page.getByRole("radio", { name: /^128GB/ }).check()
  await button(page, "Update Cart").click()
  await expect(button(page, "Change 128GB, Blue")).toBeFocused()
  await expect(row(page, phone.title)).toHaveCount(2)

  await button(page, "Change 128GB, Blue").click()
  await page.getByRole("radio", { name: "Black" }).check()
  await button(page, "Update Cart").click()
  await expect(row(page, phone.title).getByRole("status")).toHaveText(["2"])
  await expect(total(page)).toHaveText("Rs. 100,250")
})

test("two tabs agree, and adding stops at the stock that is left @slow", async ({
  page,
  context,
  admin,
}) => {
  const phone = await admin.createProduct({ variants: [{ price: 50_000, stock: 2 }] })
  const cartTab = await context.newPage()
  await visit(cartTab, "/cart")
  await visit(page, `/products/${phone.handle}`)

  await button(page, "Add to Cart").dblclick()
  await button(page, "Add to Cart").click()
  await expect(page.getByText("Your cart already has 2.")).toBeVisible()
  await expect(total(cartTab)).toHaveText("Rs. 100,250")

  await button(cartTab, "Decrease quantity").click()
  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible()
})

test("each line that has changed says how, is mended in a tap, and blocks no other @slow", async ({
  page,
  admin,
}) => {
  const [dearer, soldOut, deleted, short] = await admin.createProducts([
    { price: 52_000, title: unique("<script>alert(1)</script>".padEnd(110, "W")) },
    { metadata: { sold_out: true } },
    {},
    { variants: [{ price: 2000, stock: 2 }] },
  ])
  await admin.delete(`/admin/products/${deleted.id}`)
  const lines = [
    lineOf(dearer, 50_000),
    lineOf(soldOut, 1000),
    lineOf(deleted, 1000),
    lineOf(short, 2000, 5),
  ]
  await visitWithCart(page, "/cart", lines)

  await expect(row(page, dearer.title)).toContainText("went up from Rs. 50,000 to Rs. 52,000")
  await expect(row(page, soldOut.title)).toContainText("Sold out")
  await expect(row(page, deleted.title)).toContainText("No longer sold")
  await expect(row(page, short.title)).toContainText("Only 2 left")
  await expect(total(page)).toHaveText("Rs. 52,250")
  await expectSoundPage(page)

  await page.getByRole("link", { name: "Proceed to Checkout" }).click()
  await copyOrder(page)
  const message = await page.getByLabel("Order message").inputValue()
  expect(message.match(/^\d+\. .*/gm)).toEqual([`1. ${dearer.title}`])
  await expectSoundPage(page)

  await page.getByRole("link", { name: "Back to Cart" }).click()
  await button(page, /^OK$/).click()
  await button(row(page, soldOut.title), /^Remove$/).click()
  await button(row(page, deleted.title), /^Remove$/).click()
  await button(page, "Change to 2").click()
  await page.reload()
  await expect(page.getByText("Prices and stock are up to date.")).toBeVisible()
  await expect(total(page)).toHaveText("Rs. 56,250")
  await expect(page.getByText("The price went")).toBeHidden()
})

test("a saved total is marked until the shop has checked it @slow", async ({ page, admin }) => {
  const phone = await admin.createProduct({ price: 2000 })
  const quote = Promise.withResolvers<void>()
  await page.route(/store\/.*quote/, (route) => quote.promise.then(() => route.continue()))
  await visitWithCart(page, "/cart", [lineOf(phone, 1000)])
  await expect(page.getByText("Checking prices...Rs. 1,250")).toBeInViewport()

  quote.resolve()
  await expect(page.getByText("1 itemRs. 2,250")).toBeInViewport()
})

test("a cart with nothing to order leads to no checkout @slow", async ({ page, admin }) => {
  const phone = await admin.createProduct({ metadata: { sold_out: true } })
  await visitWithCart(page, "/cart", [lineOf(phone, 1000)])
  await expect(page.getByText("Nothing in your cart can be ordered")).toBeVisible()
  await expect(page.getByRole("link", { name: "Proceed to Checkout" })).toBeHidden()
  await visit(page, "/checkout")
  await expect(page.getByText("Nothing in your cart can be ordered")).toBeVisible()
  await expect(button(page, "Copy Order")).toBeHidden()
})

for (const [storage, spoil] of Object.entries({
  blocked: blockStorage,
  corrupt: (page: Page) =>
    page.addInitScript(() => {
      localStorage.setItem("gadgethub.cart", '{"version":1,"lines":[{"quantity"')
      localStorage.setItem("gadgethub.checkout", '{"version":1,"details":{"name":7}}')
      localStorage.setItem("gadgethub.order", "null")
    }),
})) {
  test(`an order can be made with ${storage} storage @slow`, async ({
    page,
    admin,
    allowConsoleError,
  }) => {
    // React Router logs that it can't restore the scroll position.
    allowConsoleError(/^SecurityError: Access is denied for this document\. http/)
    const phone = await admin.createProduct()
    await spoil(page)
    await visit(page, `/products/${phone.handle}`)
    await button(page, "Add to Cart").click()
    await page.getByRole("link", { name: "View cart" }).click()
    await expectChecked(page)
    await page.getByRole("link", { name: "Proceed to Checkout" }).click()
    await copyOrder(page)
    await expect(page.getByLabel("Order message")).toHaveValue(/Total: Rs\. 1,250/)
  })
}
