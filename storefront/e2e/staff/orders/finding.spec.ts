import readXlsx from "read-excel-file/node"
import { line } from "../../../../backend/test/support/orders"
import { button } from "../../checkout/support/shopping"
import { expectSoundPage, visit } from "../../support/page-checks"
import { expect, test, unique } from "../support/fixtures"
import { newImei, newPhoneNumber, panel, placeOrder } from "./support/desk"

test("an order is found by whatever the customer says, and what is found is exported @slow", async ({
  page,
  admin,
}) => {
  const items = [line((await admin.createProduct()).variants[0])]
  const [name, phone, imei] = [unique("=علی"), newPhoneNumber(), newImei()]
  const other = await placeOrder(admin, items)
  const order = await placeOrder(admin, items, { customer: { name, phone } }, ["confirmed"])
  const path = `/admin/chat-orders/${order.id}`
  const [{ id }] = (await admin.get(path)).order.items
  await admin.post(`${path}/status`, { status: "dispatched", imeis: { [id]: [imei] } })

  await visit(page, "/staff/orders")
  const search = page.getByRole("searchbox", { name: "Search orders" })
  const found = page.getByRole("list", { name: "Orders" }).getByRole("link")
  await expect(found.first()).toHaveText(`#${other.number}`)
  await page.getByRole("navigation", { name: "States" }).getByText("Dispatched").click()
  await expect(found.first()).toHaveText(`#${order.number} ${name}`)

  const typedPhone = `${phone.slice(0, 4)}-${phone.slice(4)}`
  for (const term of [`#${order.number}`, typedPhone, imei, order.message, name]) {
    await search.fill(unique("Nobody"))
    await expect(page.getByText("No order matches")).toBeVisible()
    await search.fill(term)
    await expect(found, term).toHaveText([`#${order.number} ${name}`])
  }

  await found.click()
  await expect(panel(page, "Items")).toContainText(imei)
  await page.goBack()
  await expect(search).toHaveValue(name)

  const download = page.waitForEvent("download")
  await page.getByRole("link", { name: "Export" }).click()
  const [orders] = await readXlsx(await (await download).path())
  expect(orders!.data.slice(1)).toEqual([expect.arrayContaining([order.number, name])])
})

test("the desk says when it is offline, when an order is gone, and whom it is for @slow", async ({
  page,
  visitor,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED|status of 404/)
  await visit(visitor, "/staff/orders")
  await expect(visitor.getByText("Sign in as staff to see the orders.")).toBeVisible()

  await visit(page, "/staff/orders/order_gone")
  await expect(page.getByRole("heading", { name: "There is no such order" })).toBeVisible()
  await expectSoundPage(page)
  await page.getByRole("link", { name: "Back to Orders" }).click()
  const all = page
    .getByRole("navigation", { name: "States" })
    .getByRole("link", { name: /^All \d/ })
  await all.waitFor()

  await page.context().setOffline(true)
  await all.click()
  await expect(page.getByRole("alert")).toContainText("You are offline")
  await expect(button(page, "Try Again")).toBeVisible()
  await page.context().setOffline(false)
  await expect(page.getByText(/^\d+ orders?$|No orders here/)).toBeVisible()
})
