import { CONFIRM_PATH, RESET_PATH } from "#contract/account"
import type { Page } from "@playwright/test"
import { newLogin, whoIs } from "../../../backend/test/support/accounts"
import { inDatabase } from "../../../backend/test/support/database"
import { linkSentTo } from "../../../backend/test/support/mailbox"
import { toast } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import {
  avatarMenu,
  control,
  dialog,
  input,
  openLogin,
  signUp,
  submit,
  submitLogin,
} from "./support/signing-in"

/** From another page, as a mail app opens it. */
async function follow(page: Page, link: string) {
  await page.goto("about:blank")
  await visit(page, link)
}

function choosePassword(page: Page, password: string) {
  const fields = { "New Password": password, "Confirm Password": password }
  return submit(page.getByRole("main"), "Save Password", fields)
}

test("a new account signs in once it is confirmed, by a link that works once @slow", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/400.*verification/)
  const login = newLogin()
  await openLogin(page)
  await control(page, "Sign up here").click()
  await signUp(page, login)
  await expect(toast(page)).toHaveText(
    "Account Created!Please check your email to confirm your account.",
  )
  await linkSentTo(login.email, CONFIRM_PATH)

  await control(page, "Sign in here").click()
  await submitLogin(page, login)
  await control(dialog(page, "Confirm Your Email"), "Resend Link").click()
  await expect(dialog(page)).toContainText("a new link is on its way")
  await expectSoundPage(page)

  const link = await linkSentTo(login.email, CONFIRM_PATH)
  await follow(page, link)
  await expect(page.getByRole("main")).toContainText("Your email is confirmed")
  await expect(page).toHaveURL(CONFIRM_PATH)
  await expectSoundPage(page)

  await follow(page, link)
  await control(page, "Get a New Link").click()
  await control(dialog(page, "Confirm Your Email"), "Sign in here").click()
  await submitLogin(page, login)
  await expect(avatarMenu(page)).toBeVisible()
})

test("a reset sets a new password, once, and ends the other sessions @slow", async ({
  page,
  customer,
  allowConsoleError,
}) => {
  allowConsoleError(/401.*emailpass\/update/)
  await openLogin(page)
  await control(page, "Forgot password?").click()
  await submit(dialog(page), "Send Reset Link", { Email: customer.email })
  await expect(dialog(page)).toContainText("If this address has an account")

  const link = await linkSentTo(customer.email, RESET_PATH)
  await follow(page, link)
  await expect(page).toHaveURL(RESET_PATH)
  await page.reload()
  await expect(input(page, "New Password")).toBeVisible()
  await expectSoundPage(page)
  await choosePassword(page, "second-password")
  await control(page, "Sign In").click()
  await submitLogin(page, { email: customer.email, password: "second-password" })
  await expect(avatarMenu(page)).toBeVisible()
  expect(await whoIs(customer.api)).toBeNull()

  await follow(page, link)
  await choosePassword(page, "third-password")
  await expect(page.getByRole("main")).toContainText("This link no longer works")
  await expectSoundPage(page)
})

test("a link that has expired says so, and does nothing @slow", async ({
  page,
  owner,
  customer,
  allowConsoleError,
}) => {
  allowConsoleError(/400.*verification|401.*emailpass\/update/)
  const unconfirmed = newLogin()
  await owner.store.post("/store/account/sign-up", { ...unconfirmed, username: "Late" })
  await owner.store.post("/auth/customer/emailpass/reset-password", { identifier: customer.email })
  const confirmation = await linkSentTo(unconfirmed.email, CONFIRM_PATH)
  const reset = await linkSentTo(customer.email, RESET_PATH)
  await inDatabase(
    process.env.TEST_SERVICES_SHOP_FOLDER!,
    `update auth_verification set requested_at = now() - interval '25 hours' where entity_id = '${unconfirmed.email}';
     update auth_password_reset_token set expires_at = now() - interval '1 second'`,
  )

  await follow(page, confirmation)
  await expect(page.getByRole("main")).toContainText("This link no longer works")
  expect(await owner.store.post("/store/account/sign-in", unconfirmed)).toEqual({
    next: "confirm_email",
  })

  await follow(page, reset)
  await choosePassword(page, "second-password")
  await expect(page.getByRole("main")).toContainText("This link no longer works")
  await openLogin(page)
  await submitLogin(page, customer.login)
  await expect(avatarMenu(page)).toBeVisible()
})

test("asking for a reset doesn't tell that an address is unknown @slow", async ({ page }) => {
  await visit(page, RESET_PATH)
  await control(page, "Get a New Link").click()
  await submit(dialog(page, "Forgot Password"), "Send Reset Link", { Email: newLogin().email })
  await expect(dialog(page)).toContainText("If this address has an account")
})
