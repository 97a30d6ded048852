import { GOOGLE_ERRORS } from "#contract/account"
import type { Page } from "@playwright/test"
import { newLogin, newMember } from "../../../backend/test/support/accounts"
import { toast } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import {
  chooseFromMenu,
  control,
  dialog,
  loginButton,
  openLogin,
  submit,
} from "./support/signing-in"

async function throughGoogle(page: Page, email: string, answer = "Continue") {
  await loginButton(page).click()
  await page.getByRole("link", { name: "Continue with Google" }).click()
  await page.waitForURL((url) => url.origin !== process.env.TEST_SERVICES_SHOP_URL)
  await submit(page.locator("form"), answer, { Email: email })
}

test("Google leads back to the same page and cart, and a password can be added @slow", async ({
  page,
}) => {
  await visit(page, "/products/iphone-16")
  await page.getByRole("button", { name: "Add to Cart" }).click()
  await visit(page, "/search?q=galaxy")
  await throughGoogle(page, newLogin().email)
  await expect(toast(page)).toHaveText("Success!You have successfully signed in with Google.")
  await expect(page).toHaveURL("/search?q=galaxy")
  await expect(page.getByRole("link", { name: "Cart, 1 item" })).toBeVisible()

  await chooseFromMenu(page, "Profile Settings")
  await control(page, "Set a Password").click()
  const fields = { "New Password": "my-password", "Confirm Password": "my-password" }
  await submit(dialog(page), "Save Password", fields)
  await expect(control(page, "Change Password")).toBeVisible()
})

test("a refusal says why, and signs nobody in @slow", async ({ page, owner, context }) => {
  const { email } = await newMember(owner, "assistant")
  for (const [address, answer, reason] of [
    [email, "Cancel", GOOGLE_ERRORS.cancelled],
    [`unverified-${email}`, "Continue", GOOGLE_ERRORS.unverified],
    [email, "Continue", GOOGLE_ERRORS.staff],
  ] as const) {
    await context.clearCookies()
    await visit(page, "/profile")
    await throughGoogle(page, address, answer)
    await expect(toast(page)).toHaveText(`Google Sign In Error${reason}`)
    await expect(page.getByRole("main")).toContainText("You are not signed in")
  }
})

test("a return from Google that the shop never asked for is an unexpected error @slow", async ({
  page,
}) => {
  await visit(page, "/auth/google/callback?code=stale&state=unknown")
  await expect(toast(page)).toHaveText(
    "Google Sign In ErrorAn unexpected error occurred with Google sign in",
  )
})

test.describe("inside Instagram", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 11; wv) Chrome/90.0 Instagram 339.0" })

  test("the dialog says how to go on, in place of the button @slow", async ({ page }) => {
    await openLogin(page)
    await expect(dialog(page)).toContainText("open this page in your phone’s browser")
    await expect(dialog(page).getByRole("link")).toHaveCount(0)
    await expectSoundPage(page)
  })
})
