import type { Page } from "@playwright/test"
import {
  newLogin,
  newMember,
  signedIn,
  turnOnMfa,
  whoIs,
} from "../../../backend/test/support/accounts"
import { readClipboard } from "../checkout/support/shopping"
import { toast } from "../support/locators"
import { expectSoundPage } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import {
  avatarMenu,
  chooseFromMenu,
  control,
  dialog,
  input,
  openLogin,
  submit,
  submitLogin,
  visitAs,
} from "./support/signing-in"

test.use({ permissions: ["clipboard-read", "clipboard-write"] })

function act(page: Page, email: string, task: string) {
  return control(page.getByRole("group", { name: email }), task).click()
}

test("staff give their code in the same dialog, and are then in the dashboard too @slow", async ({
  page,
  owner,
  allowConsoleError,
}) => {
  allowConsoleError(/40[01].*account\/code/)
  const assistant = await newMember(owner, "assistant")
  const authenticator = await turnOnMfa(assistant.api)
  await openLogin(page, "/staff/team")
  await submitLogin(page, assistant.login)
  await expect(input(dialog(page, "Enter Your Code"), "Code")).toBeFocused()
  await expectSoundPage(page)
  await submit(dialog(page), "Verify", { Code: "000000" })
  await expect(toast(page)).toContainText("Login Error")
  await submit(dialog(page), "Verify", { Code: authenticator.nextCode() })

  await expect(page.getByRole("main")).toContainText("Access Denied")
  await avatarMenu(page).click()
  await expect(page.getByRole("menuitem")).toHaveText([
    "Today",
    "Orders",
    "Products",
    "Prices",
    /^Demand/,
    "Dashboard",
    "Profile Settings",
    "Sign Out",
  ])
  await expect(page.getByRole("menuitem", { name: "Dashboard" })).toHaveAttribute("href", "/app")
  await expect(await page.request.get("/admin/users/me")).toBeOK()
})

test("an owner adds, resets and removes an assistant @slow", async ({ page, owner }) => {
  const self = await newMember(owner, "owner")
  const { email } = newLogin()
  await visitAs(page, owner, self.login, "/phones/new")
  await chooseFromMenu(page, "Team")
  await expect(page.getByText("Owner (you)")).toBeVisible()
  await expectSoundPage(page)

  await control(page, "Add Member").click()
  await expectSoundPage(page)
  await submit(dialog(page), "Add Member", { Email: email })
  await control(page, "Copy").click()
  await expect(toast(page)).toHaveText("Copied")
  await expectSoundPage(page)
  const first = await signedIn(owner.store, { email, password: await readClipboard(page) })
  expect(await whoIs(first)).toMatchObject({ role: "assistant" })
  await control(page, "Done").click()

  await act(page, email, "Reset Password")
  await control(page, "Reset Password").click()
  const password = await input(page, "Password").inputValue()
  await control(page, "Done").click()
  expect(await whoIs(first)).toBeNull()
  const second = await signedIn(owner.store, { email, password })

  await act(page, email, "Remove")
  await expectSoundPage(page)
  await control(page, "Remove Member").click()
  await expect(page.getByRole("main")).not.toContainText(email)
  expect(await whoIs(second)).toBeNull()

  await act(page, self.email, "Change Role")
  await page.getByRole("radio", { name: "Assistant" }).check()
  await control(page, "Save Role").click()
  await expect(page.getByRole("main")).toContainText("Access Denied")
})

test("the last owner is told why they can't be removed @slow", async ({
  page,
  owner,
  allowConsoleError,
}) => {
  allowConsoleError(/400.*admin\/team/)
  const login = { email: process.env.TEST_ADMIN_EMAIL!, password: process.env.TEST_ADMIN_PASSWORD! }
  for (const { id, role, email } of (await owner.get("/admin/team")).members) {
    if (role === "owner" && email !== login.email) await owner.delete(`/admin/team/${id}`)
  }
  await visitAs(page, owner, login, "/staff/team")
  await act(page, login.email, "Remove")
  await control(page, "Remove Member").click()
  await expect(toast(page)).toContainText(/Could not remove the member.*owner/)
})
