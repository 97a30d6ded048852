import type { Login } from "#contract/account"
import { expect, type Locator, type Page } from "@playwright/test"
import type { Admin } from "../../../../backend/test/support/admin"
import { visit } from "../../support/page-checks"

export function control(scope: Page | Locator, name: string): Locator {
  return scope.getByRole("button", { name, exact: true })
}

export function input(scope: Page | Locator, label: string): Locator {
  return scope.getByLabel(label, { exact: true })
}

export function dialog(page: Page, name?: string): Locator {
  return page.getByRole("dialog", { name })
}

export function avatarMenu(page: Page): Locator {
  return control(page.getByRole("banner"), "Account")
}

export function loginButton(page: Page): Locator {
  return control(page.getByRole("banner"), "Login")
}

/** Fills fields by their labels, and presses the form's button. */
export async function submit(scope: Locator, action: string, fields: Record<string, string> = {}) {
  for (const [label, text] of Object.entries(fields)) await input(scope, label).fill(text)
  await control(scope, action).click()
}

export async function openLogin(page: Page, path = "/phones/new") {
  await visit(page, path)
  await loginButton(page).click()
}

export function submitLogin(page: Page, { email, password }: Login) {
  return submit(dialog(page), "Sign In", { Email: email, Password: password })
}

export async function signUp(page: Page, { email, password }: Login, repeated = password) {
  await submit(dialog(page, "Create Account"), "Create Account", {
    Username: "Ayesha Khan",
    Email: email,
    Password: password,
    "Confirm Password": repeated,
  })
}

/** Gets the session's cookie without the dialog, and opens a page with it. */
export async function visitAs(page: Page, shop: Admin, login: Login, path: string) {
  const headers = { "x-publishable-api-key": shop.publishableKey }
  await expect(await page.request.post("/store/account/sign-in", { data: login, headers })).toBeOK()
  await visit(page, path)
  await expect(avatarMenu(page)).toBeVisible()
}

export async function chooseFromMenu(page: Page, name: string) {
  await avatarMenu(page).click()
  await page.getByRole("menuitem", { name }).click()
}
