import { expect, test } from "./support/fixtures"
import { pageTitle } from "./support/locators"
import { expectSoundPage, visit } from "./support/page-checks"

test("the phone's menu leads to a category, and closes", async ({ page }) => {
  await visit(page, "/phones/new")
  await page.getByRole("button", { name: "Menu" }).click()
  await expectSoundPage(page)
  await page.getByRole("dialog").getByRole("link", { name: "Chargers" }).click()
  await expect(pageTitle(page)).toHaveText("Chargers")
  await expect(page.getByRole("dialog")).toHaveCount(0)
})

test("a wordless control is named once a mouse has rested on it for 700 ms @desktop", async ({
  page,
}) => {
  const tooltip = page.locator("[data-tooltip]")
  await page.clock.install()
  await visit(page, "/phones/new")
  await page.clock.pauseAt(Date.now() + 60_000)

  await page.getByRole("link", { name: "Cart", exact: true }).hover()
  await page.clock.runFor(690)
  await expect(tooltip).toHaveCount(0)
  await page.clock.runFor(20)
  await expect(tooltip).toHaveAttribute("data-tooltip", "Cart")
  await expect(tooltip).toBeInViewport({ ratio: 1 })
  await page.keyboard.press("Escape")
  await expect(tooltip).toHaveCount(0)
})

test("the footer shows only the contacts that are set @slow", async ({
  page,
  admin,
  changeShop,
}) => {
  const { contacts } = (await admin.get("/admin/shop")).shop
  const given = { email: "hello@example.com", phone: "+447700900456", address: "Blue Area" }
  await changeShop({ contacts: { ...contacts, ...given, tiktok: null, facebook: "example" } })
  await visit(page, "/phones/new")
  const footer = page.getByRole("contentinfo")
  await expect(footer).toContainText(`© ${new Date().getFullYear()}`)
  await expect(footer).toContainText(given.address)
  for (const name of [given.email, given.phone, "WhatsApp", "Instagram", "Facebook"]) {
    await expect(footer.getByRole("link", { name })).toBeVisible()
  }
  const quickLinks = footer.getByRole("navigation", { name: "Quick Links" }).getByRole("link")
  await expect(quickLinks).toContainText(["Home", "Phones", "Covers", "Headphones"])
  await expect(footer.getByRole("link", { name: "TikTok" })).toHaveCount(0)
  await expect(page.getByText("This is a demo shop")).toBeVisible()
})

test("an unknown address is a true 404 with a way back", async ({ page, allowConsoleError }) => {
  allowConsoleError(/404.*nowhere/)
  for (const path of ["/phones/new", "/categories", ""]) {
    expect((await visit(page, `${path}/nowhere`))?.status()).toBe(404)
    await expect(pageTitle(page)).toHaveText("Page not found")
    await expect(page.getByRole("main")).toContainText("404 Not Found")
  }
  await expectSoundPage(page)
  await page.getByRole("link", { name: "Back to Home" }).click()
  await expect(page).toHaveURL("/")
})

test("a slow page says that it is loading @slow", async ({ page }) => {
  const release = Promise.withResolvers<void>()
  await page.route("**/covers.data*", (route) => release.promise.then(() => route.continue()))
  await visit(page, "/chargers")
  await page.getByRole("contentinfo").getByRole("link", { name: "Covers" }).click()
  await expect(page.getByText("Loading...")).toBeVisible()
  release.resolve()
  await expect(pageTitle(page)).toHaveText("Covers")
  await expect(page.getByText("Loading...")).toHaveCount(0)
})

test("offline, the shop says so and can be tried again @slow", async ({
  page,
  context,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED|Failed to fetch/)
  await visit(page, "/chargers")
  await context.setOffline(true)
  await expect(page.getByText("You're offline")).toBeVisible()
  await page.getByRole("contentinfo").getByRole("link", { name: "Covers" }).click()
  await expect(page.getByRole("main")).toContainText("Check your connection")
  await context.setOffline(false)
  await page.getByRole("button", { name: "Try Again" }).click()
  await expect(pageTitle(page)).toHaveText("Covers")
})

const CRISP_ID = "00000000-0000-4000-8000-000000000000"
const TAWK_ID = "0".repeat(24)

for (const [live_chat, script] of [
  [{ provider: "crisp", website_id: CRISP_ID }, "https://client.crisp.chat/l.js"],
  [
    { provider: "tawk", property_id: TAWK_ID, widget_id: "default" },
    `https://embed.tawk.to/${TAWK_ID}/default`,
  ],
] as const) {
  test(`${live_chat.provider}'s live chat runs only when set`, async ({ page, changeShop }) => {
    const body = `document.body.dataset.chat = "running"`
    await page.route(script, (route) => route.fulfill({ contentType: "text/javascript", body }))
    await visit(page, "/phones/new")
    await expect(page.locator("script[src^='https:']")).toHaveCount(0)

    await changeShop({ live_chat })
    await visit(page, "/phones/new")
    await expect(page.locator("body")).toHaveAttribute("data-chat", "running")
  })
}

test("a double tap opens the menu, and a later tap outside closes it @slow", async ({ page }) => {
  await visit(page, "/")
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 1000)
  const menu = page.getByRole("dialog", { name: "Menu" })
  await page.getByRole("button", { name: "Menu" }).tap()
  await page.clock.runFor(200)
  await expect(menu).toBeVisible()
  await page.touchscreen.tap(24, 8)
  await page.clock.resume()
  await expectSoundPage(page)
  await expect(menu).toBeVisible()

  await page.clock.runFor(1000)
  await page.touchscreen.tap(24, 8)
  await expect(menu).toBeHidden()
})
