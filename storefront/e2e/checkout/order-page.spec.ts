import { randomUUID } from "node:crypto"
import { expect, test } from "../support/fixtures"
import { expectSoundPage, visit } from "../support/page-checks"
import { whatsappText } from "./support/chat-apps"
import { confirmOrder, readOrder } from "./support/orders"
import { row, total } from "./support/shopping"

test.use({ timezoneId: "America/Los_Angeles" })

test("an order's page follows it from new to cancelled, and names nobody @slow", async ({
  page,
  admin,
}) => {
  const phone = await admin.createProduct({
    variants: [
      {
        options: { Storage: "256GB", Color: "Blue" },
        price: 300_000,
        metadata: { pta_status: "approved", warranty: "1 year" },
      },
    ],
  })
  const { order } = await admin.store.post("/store/chat-checkout", {
    key: randomUUID(),
    channel: "copy",
    items: [{ variant_id: phone.variants[0].id, quantity: 2 }],
    customer: { name: "Zainab", phone: "0300 7654321", address: "9 Quiet Lane" },
  })
  const path = new URL(order.url).pathname
  const answer = await visit(page, path)

  expect(await answer?.text()).not.toMatch(/Zainab|7654321|Quiet Lane/)
  await expect(page).toHaveTitle(new RegExp(`^Order #${order.number}`))
  await expect(page.getByText("Your order stands once the shop replies")).toBeVisible()
  await expect(row(page, phone.title)).toContainText("256GB, Blue")
  await expect(row(page, phone.title)).toContainText("PTA approved · Warranty: 1 year")
  await expect(total(page)).toHaveText("Rs. 600,250")
  expect(await whatsappText(page)).toContain(`Total: Rs. 600,250\n\nOrder #${order.number}`)
  await expectSoundPage(page)

  const [placed] = (await readOrder(admin, path.replace("/orders/", ""))).history
  const inKarachi = new Date(Date.parse(placed!.at) + 5 * 3_600_000)
  const minutes = String(inKarachi.getUTCMinutes()).padStart(2, "0")
  const hours = inKarachi.getUTCHours()
  await expect(row(page, "Placed")).toContainText(
    `${hours % 12 || 12}:${minutes} ${hours < 12 ? "AM" : "PM"}`,
  )

  await confirmOrder(admin, `#${order.number}`)
  await page.reload()
  await expect(page.getByText("Your order is confirmed")).toBeVisible()
  expect(await whatsappText(page)).toContain(`about order #${order.number}`)

  await admin.post(`/admin/orders/${order.id}/cancel`)
  await page.reload()
  const steps = page.getByRole("region", { name: "Status" }).getByRole("listitem")
  await expect(steps).toHaveText([/^Placed/, /^Confirmed/, /^Cancelled/])
})

test("an unknown token is a true 404 @slow", async ({ page, allowConsoleError }) => {
  allowConsoleError(/status of 404/)
  for (const token of ["0".repeat(32), "1", "%F0%9F%93%B1%3F"]) {
    expect((await page.goto(`/orders/${token}`))?.status()).toBe(404)
  }
  await expect(page.getByRole("link", { name: "Back to Home" })).toBeVisible()
})
