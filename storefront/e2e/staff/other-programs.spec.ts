import { signInAsOwner } from "../../../backend/test/support/admin"
import { serve } from "../../../backend/test/support/web-server"
import { control, dialog, submit } from "../account/support/signing-in"
import { expectSoundPage, visit } from "../support/page-checks"
import { chooseFiles } from "./support/choose-files"
import { expect, test, unique } from "./support/fixtures"
import { csv, rows, undo } from "./support/prices"
import { openSetting, settingRow } from "./support/settings"

test("an owner moves in from Shopify, and is told which photos failed @slow", async ({ page }) => {
  const title = unique("Nimbus One")
  await visit(page, "/staff/prices")

  await chooseFiles(
    control(page, "Move In from Shopify or WooCommerce"),
    csv("products_export.csv", [
      "Handle,Title,Option1 Name,Option1 Value,Variant Price,Image Src",
      `one,${title},Storage,128GB,41000.00,photo.jpg`,
      "one,,,256GB,47000.00,",
    ]),
  )
  await expect(rows(page)).toHaveCount(2)
  await control(page, "Apply").click()

  await expect(page.getByRole("list", { name: "Photos that failed" })).toContainText(
    `${title}: It is no web address.`,
  )
  await expectSoundPage(page)
  await undo(page)
  await expect(page.getByText("The sheet is undone")).toBeVisible()
})

test.describe(() => {
  test.use({ baseURL: process.env.TEST_SERVICES_SHOP_URL })

  test("an owner adds a webhook, tests it and removes it @slow", async ({
    page,
    baseURL,
    allowConsoleError,
  }) => {
    allowConsoleError(/400.*admin\/webhooks/)
    const server = await serve((_, res) => res.end())
    const { host } = new URL(server.url)
    await visit(page, "/staff/settings")
    await control(await openSetting(page, "Webhooks"), "Add a Webhook").click()
    const form = dialog(page, "Add a Webhook")

    await submit(form, "Add Webhook", { Address: server.url.replace("127.0.0.1", "127.0.0.2") })
    await expect(form).toContainText("private network")
    await submit(form, "Add Webhook", { Address: server.url })
    await expect(page.getByText(/^whsec_/)).toBeVisible()
    await control(page, "Done").click()
    await settingRow(dialog(page, "Webhooks"), host).click()
    await control(page, "Send a Test").click()
    await expect(page.getByRole("list", { name: "Deliveries" })).toContainText("Delivered")
    await expectSoundPage(page)
    await control(page, "Remove").click()
    await control(dialog(page, "Remove this webhook?"), "Remove").click()

    await expect(page.getByText("Webhook removed")).toBeVisible()
    expect((await (await signInAsOwner(baseURL)).get("/admin/webhooks")).webhooks).toEqual([])
    server.stop()
  })
})
