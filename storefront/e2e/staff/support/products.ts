import { expect, type Locator, type Page } from "@playwright/test"
import { control, dialog, input } from "../../account/support/signing-in"
import { card, toast } from "../../support/locators"
import { visit } from "../../support/page-checks"

export function group(scope: Page | Locator, name: string): Locator {
  return scope.getByRole("group", { name, exact: true })
}

export async function fill(scope: Locator, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await input(scope, label).fill(text)
}

export async function unfold(scope: Locator, title: string): Promise<Locator> {
  await group(scope, title).getByRole("button").first().click()
  return group(scope, title)
}

/** Presses the floating button of a page. */
export async function startAdding(page: Page, path: string): Promise<Locator> {
  await visit(page, path)
  await control(page, "Add Product").click()
  return dialog(page)
}

export async function save(page: Page, action = "Save Changes", outcome = "Product updated") {
  await control(dialog(page), action).click()
  await expect(dialog(page)).toBeHidden()
  await expect(toast(page)).toContainText(outcome)
}

/** Reloads a visitor's page until the page cache has followed a change. */
export async function seenBy(visitor: Page, path: string, check: () => Promise<void>) {
  await expect(async () => {
    await visit(visitor, path)
    await check()
  }).toPass()
}

/** For the checks in `seenBy`: waiting on a stale page would bring nothing. */
export const soon = expect.configure({ timeout: 1000 })

export function searchFor(title: string): string {
  return `/search?q=${encodeURIComponent(title)}`
}

/** Opens the product's dialog in a visitor's browser, once its card says `text`. */
export async function viewAs(visitor: Page, title: string, text = title): Promise<Locator> {
  await seenBy(visitor, searchFor(title), () => soon(card(visitor, title)).toContainText(text))
  await card(visitor, title).getByRole("link", { name: "View" }).click()
  return dialog(visitor)
}
