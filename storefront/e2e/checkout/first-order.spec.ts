import { expect, test, unique } from "../support/fixtures"
import { DESKTOP, visit } from "../support/page-checks"
import { catchHandOver } from "./support/chat-apps"
import { button, expectChecked, readClipboard, recordedOrder, row, total } from "./support/shopping"

test.use({ permissions: ["clipboard-read", "clipboard-write"] })

test("a phone made through the Admin API is ordered in WhatsApp and reaches the dashboard @both @slow", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  const [phone, cover] = await admin.createProducts([
    {
      title: unique("Galaxy"),
      brand: "samsung",
      variants: [
        { options: { RAM: "8GB", Storage: "128GB" }, price: 84_999 },
        { options: { RAM: "12GB", Storage: "256GB" }, price: 99_999 },
      ],
    },
    { title: unique("Cover & #1 100% + کور 📱"), category: "cover", price: 1500 },
  ])

  await test.step("fill the cart, and reload", async () => {
    await expect(async () => {
      await visit(page, "/")
      expect(await button(page, `Add ${cover.title}`).count()).toBe(1)
    }).toPass()
    await page.getByRole("link", { name: `View ${phone.title}` }).click()
    await page.getByRole("dialog").getByRole("radio", { name: /12GB/ }).check()
    await button(page, "Add to Cart").click()
    await button(page, `Add ${cover.title}`).click()
    await page.reload()
    await page.getByRole("link", { name: "Cart, 2 items" }).click()
    await expectChecked(page)
    await expect(row(page, phone.title)).toContainText("12GB / 256GB")
    await page.getByRole("link", { name: "Proceed to Checkout" }).click()
  })

  const order =
    await test.step("read the order in the WhatsApp link and the clipboard", async () => {
      const handOver = await catchHandOver(page)
      await button(page, /^WhatsApp/).click()
      const link = await handOver()
      const recorded = await recordedOrder(page)
      const { shop } = await admin.store.get("/store/shop")
      const message = [
        `Hello ${shop.name}, I would like to order:`,
        "",
        `1. ${phone.title} (12GB / 256GB)`,
        "   1 × Rs. 99,999 = Rs. 99,999",
        `2. ${cover.title}`,
        "   1 × Rs. 1,500 = Rs. 1,500",
        "",
        "Subtotal: Rs. 101,499",
        "Delivery: Rs. 250",
        "Total: Rs. 101,749",
        "",
        `Order ${recorded.number}`,
        recorded.url,
      ].join("\n")

      expect(link.origin + link.pathname).toBe("https://api.whatsapp.com/send")
      expect(`+${link.searchParams.get("phone")}`).toBe(shop.contacts.whatsapp)
      expect(link.searchParams.get("text")).toBe(message)
      await button(page, "Copy Order").click()
      await expect.poll(() => readClipboard(page)).toBe(message)
      return recorded
    })

  await test.step("find it at its link", async () => {
    await visit(page, new URL(order.url).pathname)
    await expect(page.getByRole("heading", { name: `Order ${order.number}` })).toBeVisible()
    await expect(row(page, phone.title)).toContainText("Rs. 99,999")
    await expect(row(page, cover.title)).toContainText("Rs. 1,500")
    await expect(total(page)).toHaveText("Rs. 101,749")
  })

  await test.step("find it among the dashboard's drafts", async () => {
    // The login page learns by being refused that nobody is signed in.
    allowConsoleError(/status of 401/)
    // The dashboard takes its countries' flags from outside.
    await page.route("https://cdn.jsdelivr.net/**", (route) => route.fulfill({ status: 204 }))
    await page.setViewportSize(DESKTOP)
    await page.goto("/app/login")
    await page.getByPlaceholder("Email").fill(process.env.TEST_ADMIN_EMAIL!)
    await page.getByPlaceholder("Password").fill(process.env.TEST_ADMIN_PASSWORD!)
    await button(page, "Continue with Email").click()
    await page.getByRole("link", { name: "Draft Orders" }).click()
    await page.getByRole("cell", { name: order.number, exact: true }).click()
    await expect(page.getByText(phone.title).first()).toBeVisible()
    await expect(page.getByText(cover.title).first()).toBeVisible()
    await expect(page.getByText(/101,749/).first()).toBeVisible()
  })
})
