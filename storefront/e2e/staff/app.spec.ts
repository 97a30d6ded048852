import { readFileSync } from "node:fs"
import { newCustomer, newMember, signedIn } from "../../../backend/test/support/accounts"
import { newRecipient } from "../../../backend/test/support/desk"
import { line } from "../../../backend/test/support/orders"
import { control, visitAs } from "../account/support/signing-in"
import { button, field } from "../checkout/support/shopping"
import { pageTitle } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { addProduct, amount, finishSheet, newImei, panel, placeOrder } from "./orders/support/desk"
import { expect, test } from "./support/fixtures"

const tab = (page, name: string) =>
  page.getByRole("navigation", { name: "Staff" }).getByRole("link", { name })

test("staff pages have tabs in place of the shopper's frame, and Today leads to a new order @both", async ({
  page,
  admin,
}) => {
  const product = await admin.createProduct({
    variants: [{ price: 5000, options: { Storage: "128GB", Color: "Black" } }],
  })
  const order = await placeOrder(admin, [line(product.variants[0])], { customer: newRecipient() })
  await visit(page, "/staff")
  await expect(tab(page, "Today")).toHaveAttribute("aria-current", "page")
  await expect(
    page.getByRole("contentinfo").or(page.getByRole("link", { name: /^Cart/ })),
  ).toHaveCount(0)
  const row = page.getByRole("list", { name: "New orders" }).getByRole("listitem").first()
  await expect(row).toContainText(/Rs\. 5,250.*\(128GB, Black\).*Lahore/)
  await expectSoundPage(page)

  await row.getByRole("link").click()
  await expect(pageTitle(page)).toHaveText(`Order #${order.number}`)
  for (const shown of [
    control(page, "Confirm Order"),
    page.getByText(product.title).first(),
    page
      .getByText("Rs. 5,250")
      .locator("visible=true")
      .nth(page.viewportSize().width < 768 ? -1 : 0),
  ]) {
    await expect(shown).toBeInViewport()
  }
  await tab(page, "More").click()
  await expect(page.getByRole("main").getByRole("link", { name: "Couriers" })).toBeVisible()
  await expectSoundPage(page)
})

test("a counter sale is four taps, and the camera reads its IMEI @slow", async ({
  page,
  admin,
}) => {
  const product = await admin.createProduct({ price: 30_000 })
  const imei = newImei()
  await visit(page, "/staff")
  await tab(page, "Sell").click()
  await expect(page.getByRole("searchbox", { name: "Add a product" })).toBeFocused()
  await page.keyboard.type(product.title)
  await button(page.getByRole("list", { name: "Products found" }), product.title).click()
  await button(page, "Take Payment").click()

  // The camera sees a box with a serial number and an IMEI.
  await page.evaluate(readFileSync("node_modules/jsbarcode/dist/JsBarcode.all.min.js", "utf8"))
  await page.evaluate(
    (codes) => {
      const box = Object.assign(document.createElement("canvas"), { width: 640, height: 480 })
      const pen = box.getContext("2d")
      setInterval(() => {
        pen.fillStyle = "white"
        pen.fillRect(0, 0, 640, 480)
        for (const [place, code] of codes.entries()) {
          const bars = document.createElement("canvas")
          window.JsBarcode(bars, code, { width: 3 })
          pen.drawImage(bars, 60, 40 + place * 220)
        }
      }, 100)
      navigator.mediaDevices.getUserMedia = async () => box.captureStream()
    },
    ["R58N123ABC", imei],
  )
  await control(page, "Scan an IMEI").click()
  await expect(field(page, "IMEI 1")).toHaveValue(imei)
  await finishSheet(page, "Sold at the Counter")
  await expect(amount(page, "Paid")).toHaveText("Rs. 30,000")

  await page.getByRole("link", { name: "Search everything" }).click()
  await page.getByRole("searchbox").fill(imei)
  await expect(panel(page, "This phone’s history")).toContainText(product.title)
  await page.getByRole("searchbox").fill(product.title)
  await expect(page.getByRole("list", { name: "Products" })).toContainText("Rs. 30,000")
  await expectSoundPage(page)
})

test("the search finds a customer, whose link from the owner sets a new password @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const { email } = await newCustomer(admin.store)
  await visit(page, `/staff/search?search=${email}`)
  await control(page, "Reset Link").click()
  await control(page, "Make the Link").click()
  await visit(visitor, await page.getByText("/account/reset#token=").innerText())
  for (const box of await visitor.locator("input[type=password]").all())
    await box.fill("second-password")
  await visitor.getByRole("main").locator("[type=submit]").click()
  await expect(async () => signedIn(admin.store, { email, password: "second-password" })).toPass()
})

test("an assistant is told the owner's limit, and the owner sees what was given @slow", async ({
  page,
  visitor,
  admin,
  changeShop,
  allowConsoleError,
}) => {
  allowConsoleError(/403/)
  await changeShop({})
  const product = await admin.createProduct({ price: 10_000 })
  await visit(page, "/staff/settings?open=assistants")
  await field(page, "Largest discount (%)").fill("۵%")
  await finishSheet(page, "Save")

  await visitAs(visitor, admin, (await newMember(admin, "assistant")).login, "/staff/orders/new")
  await addProduct(visitor, product.title)
  await field(visitor, "Price each").fill("1")
  await button(visitor, "Save Order").click()
  await expect(visitor.getByRole("alert")).toContainText("at most 5% off, which is Rs. 500")
  await field(visitor, "Price each").fill("9500")
  await button(visitor, "Save Order").click()
  await expect(pageTitle(visitor)).toContainText("Order #")

  await visit(page, "/staff")
  await expect(
    page.getByRole("list", { name: "Assistants" }).getByRole("link").first(),
  ).toContainText(/Took Rs\. 500 off #\d+ \(5% in all\)/)
})

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" })

  test("it is an app of its own, says when it is offline, and keeps what was typed @slow", async ({
    page,
    context,
    allowConsoleError,
  }) => {
    allowConsoleError(/ERR_INTERNET_DISCONNECTED|503/)
    await visit(page, "/staff/orders/new")
    const manifest = await page.request.get(
      await page.locator("link[rel=manifest]").getAttribute("href"),
    )
    expect(await manifest.json()).toMatchObject({ start_url: "/staff", display: "standalone" })
    await expect
      .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)))
      .toBe(true)
    await field(page, "Address").fill("House 7, Street 2")
    for (const name of ["Today", "Orders"]) await tab(page, name).click()
    await page.getByRole("link", { name: "Phone Order" }).click()

    await context.setOffline(true)
    await expect(page.getByText("You're offline")).toBeVisible()
    await tab(page, "Today").click()
    await expect(pageTitle(page)).toHaveText("Today")
    await page.goBack()
    await page.reload()
    await expect(pageTitle(page)).toHaveText("You're offline")
    await context.setOffline(false)
    await expect(field(page, "Address")).toHaveValue("House 7, Street 2")
  })
})
