import type { Page } from "@playwright/test"
import { control, dialog, input, submitLogin } from "../../account/support/signing-in"
import { card, toast } from "../../support/locators"
import { expectSoundPage, visit } from "../../support/page-checks"
import { expect, test, unique } from "../support/fixtures"
import { fill, save, startAdding, unfold, viewAs } from "../support/products"

test("a stray tap, Back, a reload, a lost connection and an ended session lose nothing typed @slow", async ({
  page,
  visitor,
  context,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED|status of 401/)
  const title = unique("Patient phone")
  await startAdding(page, "/phones/new/vivo")
  const form = dialog(page, "Add Phone")
  await fill(form, { "Model Name": title, RAM: "6", "Price (PKR)": "31000", "New Color": "Mint" })

  await page.touchscreen.tap(180, 8)
  await expect(form).toBeVisible()
  await page.goBack()
  await expect(toast(page)).toContainText("What you typed is kept")
  await control(page, "Add Product").click()
  await page.reload()
  await expect(form).toContainText("Your unsaved draft is back.")

  await context.setOffline(true)
  await control(form, "Add Phone").click()
  await expect(toast(page)).toContainText("Failed to add product. Please try again.")
  await context.clearCookies()
  await context.setOffline(false)

  await form.getByRole("button", { name: /Add Phone|Sign In to Save/ }).click()
  await submitLogin(page, {
    email: process.env.TEST_ADMIN_EMAIL!,
    password: process.env.TEST_ADMIN_PASSWORD!,
  })
  await save(page, "Add Phone", "Product added")
  await expect(card(page, title)).toBeVisible()
  await expect(await viewAs(visitor, title, "Rs. 31,000")).toContainText("Mint")

  await control(page, "Add Product").click()
  await expect(input(form, "Model Name")).toBeEmpty()
})

test("a product whose answer was lost is found to be added @slow", async ({
  page,
  visitor,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/)
  const title = unique("Echo")
  const form = await startAdding(page, "/chargers")
  await fill(form, { "Product Name": title, "Price (PKR)": "2000" })
  await page.route("/admin/catalog", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  })
  await control(form, "Add Product").click()

  await expect(toast(page)).toContainText("Product added")
  await expect(form).toBeHidden()
  expect((await admin.get(`/admin/products?q=${title}`)).count).toBe(1)
  await viewAs(visitor, title, "Rs. 2,000")
})

test("somebody else's save, or a sold unit, is told and kept @slow", async ({
  page,
  visitor,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 409/)
  const product = await admin.createProduct({ variants: [{ price: 5000, stock: 4 }] })
  const [variant] = product.variants
  await visit(page, `/staff/products?edit=${product.id}`)
  const form = dialog(page, "Edit Product")
  await fill(form, { Description: "Typed on the phone" })

  await admin.setPrice(product, variant, 5500)
  await control(form, "Save Changes").click()
  await expect(form.getByRole("alert")).toContainText("Price went from Rs. 5,000 to Rs. 5,500.")
  await expect(input(form, "Price (PKR)")).toHaveValue("5500")
  await expectSoundPage(page)

  await fill(await unfold(form, "Stock, PTA and Warranty"), { Stock: "5" })
  await admin.setStock(variant, 3)
  await control(form, "Save Changes").click()
  await expect(form.getByRole("alert")).toContainText("Stock went from 4 to 3. Saving makes it 5.")
  await fill(form, { Stock: "4" })
  await save(page)

  const details = await viewAs(visitor, product.title, "Rs. 5,500")
  await expect(details).toContainText("Typed on the phone")
  await expect(details).toContainText("4 left")
})

test("each of two tabs saves the price typed in it, and a new tab finds what was typed last @slow", async ({
  page,
  context,
  visitor,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 409/)
  const product = await admin.createProduct({ price: 5000 })
  const path = `/staff/products?edit=${product.id}`
  const price = (tab: Page) => input(dialog(tab, "Edit Product"), "Price (PKR)")
  const other = await context.newPage()
  for (const tab of [page, other]) await visit(tab, path)
  await expect(price(other)).toHaveValue("5000")

  await price(page).fill("5100")
  await price(other).fill("5200")
  await page.reload()
  await expect(price(page)).toHaveValue("5100")
  await save(page)
  await viewAs(visitor, product.title, "Rs. 5,100")
  await expect(price(other)).toHaveValue("5200")

  await price(other).fill("5300")
  await other.close()
  const next = await context.newPage()
  await visit(next, path)
  await expect(price(next)).toHaveValue("5300")
  await control(next, "Save Changes").click()
  await expect(dialog(next).getByRole("alert")).toContainText("Saving makes it Rs. 5,300.")
})

test("the shop's refusal stays in sight, and a deleted product can be added again @slow", async ({
  page,
  visitor,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 40[04]/)
  const product = await admin.createProduct({ price: 5000 })
  await visit(page, `/staff/products?edit=${product.id}`)
  const form = dialog(page)
  await fill(await unfold(form, "Options"), { "New Option": "Colour", "Its Values": "Red" })
  await control(form, "Save Changes").click()
  await expect(form.getByRole("alert")).toContainText("Add colors as colors")
  await fill(form, { "Name of option 1": "Edition" })

  await admin.delete(`/admin/products/${product.id}`)
  await control(form, "Save Changes").click()
  await expect(form.getByRole("alert")).toContainText("It was deleted.")
  await save(page, "Add Product", "Product added")
  await viewAs(visitor, product.title, "Rs. 5,000")
})
