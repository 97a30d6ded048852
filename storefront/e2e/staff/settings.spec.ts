import { newMember } from "../../../backend/test/support/accounts"
import { checkout, line } from "../../../backend/test/support/orders"
import { plain } from "../../../backend/test/support/pictures"
import { chooseFromMenu, control, input, submit, visitAs } from "../account/support/signing-in"
import { toast } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test, unique } from "./support/fixtures"
import {
  choosePicture,
  expectLoaded,
  openSetting,
  save,
  settingRow,
  visitOnce,
} from "./support/settings"

// Asking for the fixture is what puts the settings back afterwards.
test.beforeEach(({ changeShop }) => changeShop({}))

test("shoppers see the name, logo, contacts, place, terms and chat that the owner sets @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const name = unique("Mobiles")
  const chatId = "0a1b2c3d-0000-4000-8000-0123456789ab"
  const product = await admin.createProduct()
  await visit(page, "/phones/new")
  await chooseFromMenu(page, "Shop Settings")
  await expect(settingRow(page, "Contacts")).toContainText("No WhatsApp number")
  await expectSoundPage(page)

  const identity = await openSetting(page, "Name and logo")
  await choosePicture(identity, "Add a Logo", await plain(200, 200, "teal").png().toBuffer())
  await expect(control(identity, "Remove Logo")).toBeVisible()
  await expectSoundPage(page)
  await save(identity, { "Shop name": name })
  await expect(page.getByRole("banner")).toContainText(name)

  await save(await openSetting(page, "Contacts"), {
    "WhatsApp number": "0300-1234567",
    "Number for calls": "051 2345678",
    Email: "Hello@Example.com",
  })
  await save(await openSetting(page, "Social links"), {
    Instagram: "https://www.instagram.com/my.shop/?igsh=abc",
    TikTok: "@my_shop",
  })
  const place = await openSetting(page, "Address, hours and pickup")
  await input(place, "Offer pickup").check()
  await save(place, {
    Address: "دکان 7، بلیو ایریا",
    "Map link": "maps.example.com/shop",
    "Opening hours": "11 am to 9 pm",
  })
  await save(await openSetting(page, "Delivery and terms"), {
    "Delivery charge (Rs.)": "Rs. 1,200/-",
    "Delivery terms": "Same day in Islamabad",
    "Payment terms": "JazzCash or cash",
  })
  await save(await openSetting(page, "Live chat"), {
    "Crisp or tawk.to code": `<script>window.CRISP_WEBSITE_ID="${chatId}";</script>`,
  })

  const body = "document.body.dataset.chat = CRISP_WEBSITE_ID"
  await visitor.route("https://client.crisp.chat/l.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  )
  await visitOnce(visitor, `/products/${product.handle}`, "has", chatId)
  await expectLoaded(visitor.getByRole("banner").getByRole("link", { name }).locator("img"))
  await expect(visitor.getByRole("main").getByRole("listitem")).toContainText([
    "Delivery Rs. 1,200Same day in Islamabad",
    "JazzCash or cash",
    "Free pickupدکان 7، بلیو ایریا",
  ])
  const footer = visitor.getByRole("contentinfo")
  await expect(footer).toContainText("11 am to 9 pm")
  const links = footer.locator("a:not([href^='/'])")
  expect(await links.evaluateAll((all) => all.map((link) => link.getAttribute("href")))).toEqual([
    "https://api.whatsapp.com/send?phone=923001234567",
    "https://www.instagram.com/my.shop/",
    "https://www.tiktok.com/@my_shop",
    "mailto:hello@example.com",
    "tel:+92512345678",
    "https://maps.example.com/shop",
  ])
  await expect(visitor.locator("body")).toHaveAttribute("data-chat", chatId)
})

test("the owner sets how orders are paid, answered, announced and dropped @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const { variants } = await admin.createProduct()
  const customer = { name: "Bilal", phone: "0300 7654321" }
  const { order } = (await checkout(admin.store, [line(variants[0])], { customer })).body
  await visit(page, "/staff/settings")

  const cart = await openSetting(page, "Checkout for integrators")
  await cart.getByRole("checkbox").check()
  await save(cart)
  await save(await openSetting(page, "Payment instructions"), {
    "Where to send money": "JazzCash 0300 1234567",
  })
  const orders = await openSetting(page, "New orders")
  await expect(orders).toContainText("can't send mail yet")
  await input(orders, "Cancel unconfirmed orders after 7 days").check()
  await save(orders, { "Mail each new order to": "orders@example.com" })

  const replies = await openSetting(page, "WhatsApp replies")
  await input(replies, "Your reply").fill("السلام علیکم ")
  await control(replies, "name").click()
  await expect(replies.getByRole("figure")).toContainText("السلام علیکم Ayesha")
  await expectSoundPage(page)
  await input(replies, "When an order is").selectOption("delivered")
  await input(replies, "Your reply").fill("Second thoughts")
  await control(replies, "Use the Standard Wording").click()
  await save(replies)

  const { cart_checkout, desk } = (await admin.get("/admin/shop")).shop
  expect({ cart_checkout, ...desk }).toEqual({
    cart_checkout: true,
    payment_instructions: "JazzCash 0300 1234567",
    order_mail: "orders@example.com",
    cancel_unconfirmed: true,
    replies: { new: "السلام علیکم {name}" },
  })
  await visit(visitor, order.url)
  await expect(visitor.getByRole("main")).toContainText("JazzCash 0300 1234567")
  await visit(page, `/staff/orders/${order.id}`)
  await expect(page.locator(`a[href*="${encodeURIComponent("السلام علیکم Bilal")}"]`)).toBeVisible()
})

test("nothing typed is lost to a mistake, a lost connection or a reload @slow", async ({
  page,
  context,
  allowConsoleError,
}) => {
  allowConsoleError(/(400|ERR_FAILED).*admin\/shop|ERR_INTERNET_DISCONNECTED/)
  await page.route("/admin/shop", (route) => route.abort(), { times: 1 })
  await visit(page, "/staff/settings")
  await expect(page.getByRole("main")).toContainText("Could not load the settings")
  await control(page, "Try Again").click()

  const sheet = await openSetting(page, "Contacts")
  await submit(sheet, "Save", { "WhatsApp number": "0300 12", Email: "me@example.com" })
  await expect(input(sheet, "WhatsApp number")).toHaveAccessibleDescription(/not a phone number/)
  await expectSoundPage(page)

  await context.setOffline(true)
  await submit(sheet, "Save", { "WhatsApp number": "0300 1234567" })
  await expect(toast(page)).toContainText("Not saved")
  await context.setOffline(false)

  await page.reload()
  await expect(settingRow(page, "Contacts")).toContainText("Changes not saved")
  await save(await openSetting(page, "Contacts"))
  await expect(settingRow(page, "Contacts")).toHaveText("Contacts +923001234567 · me@example.com")
})

test("a form finds out what became of a lost press before it takes another @slow", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/)
  await visit(page, "/staff/settings")
  async function loseAnswerTo(Email: string) {
    const sheet = await openSetting(page, "Contacts")
    await page.route("/store/attempts/*", (route) => route.abort())
    await page.route("/admin/shop", (to) => to.fetch().then(() => to.abort()), { times: 1 })
    await submit(sheet, "Save", { Email })
    await expect(toast(page)).toContainText("Finding out whether it was saved.")
    return sheet
  }

  const sheet = await loseAnswerTo("lost@example.com")
  await expect(sheet.locator("[type=submit]")).toBeDisabled()
  await page.unroute("/store/attempts/*")
  await expect(sheet).toBeHidden()
  await expect(settingRow(page, "Contacts")).toContainText("lost@example.com")
  await expect(settingRow(page, "Contacts")).not.toContainText("Changes not saved")

  await loseAnswerTo("reloaded@example.com")
  await page.reload()
  await submit(await openSetting(page, "Contacts"), "Save", { Email: "early@example.com" })
  await page.unroute("/store/attempts/*")
  await expect(toast(page)).toContainText("Your last change was saved")
  await page.keyboard.press("Escape")
  await expect(settingRow(page, "Contacts")).toContainText("reloaded@example.com")
})

test("the settings are closed to visitors and assistants @slow", async ({ visitor, admin }) => {
  await visit(visitor, "/staff/settings")
  await expect(visitor.getByRole("main")).toContainText("Sign in as an owner")

  const assistant = await newMember(admin, "assistant")
  await visitAs(visitor, admin, assistant.login, "/staff/settings")
  await expect(visitor.getByRole("main")).toContainText("Only owners can change")
  await visit(visitor, "/")
  await expect(visitor.getByText("Ask an owner")).toHaveCount(2)
  // An open page would go on asking as the member who is gone.
  await visitor.close()
  await admin.delete(`/admin/users/${assistant.id}`)
})

test("a page that was cached just before a save doesn't take the save back @slow", async ({
  page,
}) => {
  const name = unique("Mobiles")
  const response = await page.request.get("/_.data")
  await page.route(/\/_\.data/, (route) => route.fulfill({ response }))
  await page.clock.setFixedTime(Date.now())
  await visit(page, "/staff/settings")
  await save(await openSetting(page, "Name and logo"), { "Shop name": name })

  for (const link of ["More", "View the Shop"])
    await page.getByRole("link", { name: link, exact: true }).click()

  await expect(page.getByRole("heading", { name: "All Products" })).toBeVisible()
  await page.waitForLoadState("networkidle")
  await expect(page.getByRole("banner")).toContainText(name)
})
