import { expect, type Locator, type Page } from "@playwright/test"
import { visit } from "../../support/page-checks"

export interface Listed {
  id: string
  title: string
  handle: string
  variants: { id: string }[]
}

/** A stored line as the shopper last saw it. The rest of it comes with the quote. */
export function lineOf(product: Listed, unit_price: number, quantity = 1, variant = 0): object {
  const { title, handle, variants } = product
  const looks = { image: null, configuration: null, color: null }
  return { variant_id: variants[variant]?.id, quantity, title, handle, unit_price, ...looks }
}

/** Opens the page with a cart from an earlier visit. */
export async function visitWithCart(page: Page, path: string, lines: object[]): Promise<void> {
  await page.addInitScript(
    (cart) => {
      if (location.protocol === "about:" || localStorage.getItem("gadgethub.cart")) return
      localStorage.setItem("gadgethub.cart", cart)
    },
    JSON.stringify({ version: 1, lines }),
  )
  await visit(page, path)
}

export async function expectChecked(page: Page): Promise<void> {
  await expect(
    page.getByText(/Prices and stock are up to date|is left out of the total/),
  ).toBeVisible()
}

export function row(page: Page, text: string): Locator {
  return page.getByRole("main").getByRole("listitem").filter({ hasText: text })
}

export function total(page: Page): Locator {
  return page.locator("dt:text-is('Total') + dd")
}

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole("button", { name })
}

export function field(page: Page, name: string): Locator {
  return page.getByRole("textbox", { name, exact: true })
}

export function readClipboard(page: Page): Promise<string> {
  return page.evaluate(() => navigator.clipboard.readText())
}

export interface RecordedOrder {
  number: string
  url: string
  token: string
}

/** Waits for the checkout to show the order's number and link. */
export async function recordedOrder(page: Page): Promise<RecordedOrder> {
  const status = page.getByRole("status").filter({ hasText: "is ready to send" })
  const url = await status.getByRole("link").innerText()
  const [number = ""] = /#\d+/.exec(await status.innerText()) ?? []
  return { number, url, token: url.slice(url.lastIndexOf("/") + 1) }
}

export async function copyOrder(page: Page): Promise<RecordedOrder> {
  await button(page, "Copy Order").click()
  return recordedOrder(page)
}
