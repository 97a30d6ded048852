import { newLogin } from "../../../backend/test/support/accounts"
import { toast } from "../support/locators"
import { DESKTOP, expectSoundPage, visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import {
  avatarMenu,
  control,
  dialog,
  input,
  loginButton,
  openLogin,
  signUp,
  submitLogin,
} from "./support/signing-in"

test("a customer signs in, however the address is typed", async ({ page, customer }) => {
  const release = Promise.withResolvers<void>()
  await page.route("**/sign-in", (route) => release.promise.then(() => route.continue()))
  await openLogin(page)
  await expect(input(dialog(page, "Welcome Back"), "Email")).toHaveAttribute(
    "autocomplete",
    "username",
  )
  await expect(input(page, "Password")).toHaveAttribute("autocomplete", "current-password")
  await expectSoundPage(page)

  await submitLogin(page, { ...customer.login, email: ` ${customer.email.toUpperCase()} ` })
  await expect(control(page, "Please wait...")).toBeDisabled()
  await expect(input(dialog(page), "Email")).toBeDisabled()
  release.resolve()
  await expect(toast(page)).toHaveText("Welcome back!You have successfully logged in.")
  await avatarMenu(page).click()
  await expect(page.getByRole("menu")).toContainText(customer.email)
  await expect(page.getByRole("menuitem")).toHaveText(["Profile Settings", "Sign Out"])
  await expectSoundPage(page)
})

test("a wrong password loses nothing typed, and guessing is stopped @slow", async ({
  page,
  customer,
  allowConsoleError,
}) => {
  allowConsoleError(/(401|429).*sign-in/)
  await openLogin(page)
  await submitLogin(page, { ...customer.login, password: "not-the-password" })
  await expect(toast(page)).toContainText("Login Error")
  await expect(control(page, "Sign In")).toBeFocused()
  await toast(page).click()
  await control(page, "Show Password").click()
  await expect(input(page, "Password")).toHaveAttribute("type", "text")
  await expect(input(page, "Password")).toHaveValue("not-the-password")

  await expect(async () => {
    const answer = page.waitForResponse("**/sign-in")
    await input(page, "Password").press("Enter")
    expect((await answer).status()).toBe(429)
  }).toPass({ intervals: [0] })
  await expect(toast(page)).toContainText(/Login Error.*\d+ (second|minute)/)
})

test("the form names its mistakes, and clears when switched or closed @slow", async ({ page }) => {
  await visit(page, "/phones/new")
  await control(page, "Menu").click()
  await control(dialog(page), "Sign Up").click()
  await expect(input(page, "Password")).toHaveAttribute("autocomplete", "new-password")
  await input(page, "Password").fill("12345")
  await control(page, "Create Account").click()
  await expect(dialog(page).getByRole("alert")).toContainText([/username/, /email/, /at least 6/])
  await expect(input(page, "Username")).toBeFocused()
  await expectSoundPage(page)

  await signUp(page, newLogin(), "another-password")
  await expect(toast(page)).toHaveText("Password MismatchPasswords do not match. Please try again.")
  await control(page, "Sign in here").click()
  await expect(input(dialog(page, "Welcome Back"), "Email")).toBeEmpty()
  await page.keyboard.type("someone@example.com")
  await control(page, "Close").click()
  await expect(control(page, "Menu")).toBeFocused()
  await loginButton(page).click()
  await expect(input(dialog(page), "Email")).toBeEmpty()
})

test("a sign-up that broke off can be tried again @slow", async ({ page, allowConsoleError }) => {
  allowConsoleError(/ERR_FAILED/)
  await page.route("**/sign-up", (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await openLogin(page)
  await control(page, "Sign up here").click()
  await signUp(page, newLogin())
  await expect(toast(page)).toContainText(/Signup Error.*Check your connection/)
  await control(page, "Create Account").click()
  await expect(toast(page)).toContainText("Account Created!")
})

test("the buttons come without moving anything, and the dialog's code only when used @slow", async ({
  page,
}) => {
  const scripts: string[] = []
  page.on("request", (request) => scripts.push(request.url()))
  for (const width of [360, 768, 1024, DESKTOP.width]) {
    await page.setViewportSize({ ...DESKTOP, width })
    await visit(page, "/phones/new")
    await expect(loginButton(page)).toBeVisible()
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => undefined)
      observer.observe({ type: "layout-shift", buffered: true })
      return observer.takeRecords().length
    })
    expect(shifts, `layout shifts at ${width} px`).toBe(0)
  }
  expect(scripts.join()).not.toMatch(/login-dialog|avatar-menu|staff-team/)
  await control(page, "Sign Up").click()
  await expect(dialog(page, "Create Account")).toBeVisible()
  expect(scripts.join()).toMatch(/login-dialog/)
})

test.describe("in a shop without mail or Google", () => {
  test.use({ baseURL: process.env.TEST_SHOP_URL })

  test("signing up signs in at once, and promises no mail @slow", async ({ page }) => {
    await openLogin(page)
    await control(page, "Sign up here").click()
    await expect(dialog(page, "Create Account")).not.toContainText("Google")
    await signUp(page, newLogin())
    await expect(toast(page)).toHaveText("Account Created!You are signed in.")
    await expect(avatarMenu(page)).toBeVisible()
  })

  test("whoever forgot their password is told to ask the shop @slow", async ({ page }) => {
    await openLogin(page)
    await input(dialog(page), "Email").fill(newLogin().email)
    await control(page, "Forgot password?").click()
    await control(page, "Request Link").click()
    await expect(dialog(page)).toContainText("ask the shop for your link")
    await expect(dialog(page)).not.toContainText(/check your email|on its way/i)
  })
})

test("Back closes the dialog, and a sign-in leaves no step in the history @slow", async ({
  page,
  customer,
}) => {
  await visit(page, "/chargers")
  await visit(page, "/cart")
  await loginButton(page).click()
  await expect(dialog(page)).toBeVisible()
  await page.goBack()
  await expect(dialog(page)).toBeHidden()
  await expect(page).toHaveURL("/cart")

  await control(page, "Menu").click()
  await control(dialog(page), "Login").click()
  await submitLogin(page, customer.login)
  await expect(avatarMenu(page)).toBeVisible()
  await page.goBack()
  await expect(page).toHaveURL("/chargers")
})
