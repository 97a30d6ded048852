import { expect, type Locator, type Page } from "@playwright/test"
import { randomInt } from "node:crypto"
import { normalizeImei } from "#contract/imei"
import type { Admin } from "../../../../../backend/test/support/admin"
import { checkout } from "../../../../../backend/test/support/orders"
import { button } from "../../../checkout/support/shopping"
import { visit } from "../../../support/page-checks"

export function newPhoneNumber(): string {
  return `0300${randomInt(1_000_000, 9_999_999)}`
}

export function newImei(): string {
  const body = `35${randomInt(1e11, 1e12)}`
  return [..."0123456789"].map((check) => body + check).find(normalizeImei)!
}

/** Orders as a shopper does, and takes the order through these steps. */
export async function placeOrder(admin: Admin, items: object[], more = {}, steps: string[] = []) {
  const { order, message } = (await checkout(admin.store, items, more)).body
  for (const status of steps) await admin.post(`/admin/chat-orders/${order.id}/status`, { status })
  return { ...order, message }
}

export async function openOrder(page: Page, order: { id: string; number: number }): Promise<void> {
  await visit(page, `/staff/orders/${order.id}`)
  await expect(page.getByRole("heading", { name: `Order #${order.number}` })).toBeVisible()
}

export function panel(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true })
}

export function state(page: Page): Locator {
  return page.getByRole("status", { name: "State" })
}

export function amount(page: Page, name: string): Locator {
  return page.locator(`dt:text-is('${name}') + dd`)
}

/** Presses the open sheet's button, and waits until the shop has taken it. */
export async function finishSheet(page: Page, name: string | RegExp): Promise<void> {
  await button(page.getByRole("dialog"), name).click()
  await page.getByRole("dialog").waitFor({ state: "hidden" })
}

export async function addProduct(page: Page, title: string): Promise<void> {
  await page.getByRole("searchbox", { name: "Add a product" }).fill(title)
  await button(page.getByRole("list", { name: "Products found" }), title).click()
}

export async function stockOf(admin: Admin, variant: { id: string }) {
  const item = await admin.inventoryItemOf(variant.id)
  const [level] = (await admin.get(`/admin/inventory-items/${item}/location-levels`))
    .inventory_levels
  return { onHand: level.stocked_quantity, reserved: level.reserved_quantity }
}

/** Gives a way to read what the day's total has grown by. */
export async function receivedSince(admin: Admin) {
  const today = async () => (await admin.get("/admin/chat-orders/summary")).summary.received.today
  const before = await today()
  return async () => (await today()) - before
}
