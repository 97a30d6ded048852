import { ACCOUNT_MESSAGES } from "#contract/account"
import { MAX_AVATAR_BYTES } from "#contract/limits"
import { signedIn, whoIs } from "../../../backend/test/support/accounts"
import { cameraPhoto } from "../../../backend/test/support/pictures"
import { toast } from "../support/locators"
import { expectSoundPage } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import {
  avatarMenu,
  control,
  dialog,
  input,
  loginButton,
  submit,
  submitLogin,
  visitAs,
} from "./support/signing-in"

test.beforeEach(({ page, owner, customer }) => visitAs(page, owner, customer.login, "/profile"))

test("the name is saved as text, and a failed save keeps it @slow", async ({
  page,
  context,
  customer,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_INTERNET_DISCONNECTED/)
  const name = "عائشہ <b>خان</b>"
  await expect(input(page, "Email")).toHaveValue(customer.email)
  await expect(input(page, "Email")).not.toBeEditable()
  await expect(page.getByText("No orders yet")).toBeVisible()
  await expectSoundPage(page)

  await context.setOffline(true)
  await submit(page.getByRole("main"), "Update Profile", { "Full Name": name })
  await expect(toast(page)).toHaveText("Error updating profileCould not update your profile")
  await context.setOffline(false)
  await control(page, "Update Profile").click()
  await expect(toast(page)).toHaveText("Profile updated")
  await page.reload()
  await avatarMenu(page).click()
  await expect(page.getByRole("menu")).toContainText(name)
})

test("an avatar must be a picture under 5MB, and shows in the top bar @slow", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/400.*avatar/)
  async function upload(mimeType: string, buffer: Buffer) {
    const chooser = page.waitForEvent("filechooser")
    await control(page, "Upload avatar").click()
    await (await chooser).setFiles({ name: "me", mimeType, buffer })
  }

  for (const [type, content, refusal] of [
    ["text/plain", Buffer.from("words"), ACCOUNT_MESSAGES.avatarNotAnImage],
    ["image/png", Buffer.alloc(MAX_AVATAR_BYTES + 1), ACCOUNT_MESSAGES.avatarTooLarge],
    ["image/png", Buffer.from("words"), ACCOUNT_MESSAGES.avatarNotAnImage],
  ] as const) {
    await upload(type, content)
    await expect(toast(page)).toHaveText(`Error uploading avatar${refusal}`)
  }

  const heavy = await cameraPhoto(2400, 1800, 30)
  expect(heavy.length).toBeGreaterThan(MAX_AVATAR_BYTES)
  await upload("image/jpeg", heavy)
  const shown = avatarMenu(page).locator("img")
  await expect(shown).not.toHaveJSProperty("naturalWidth", 0)
  await control(page, "Remove avatar").click()
  await expect(shown).toHaveCount(0)
})

test("changing the password keeps this session and ends the others @slow", async ({
  page,
  owner,
  customer,
  allowConsoleError,
}) => {
  allowConsoleError(/403.*password/)
  const password = "second-password"
  await control(page, "Change Password").click()
  await expectSoundPage(page)
  await submit(dialog(page), "Save Password", {
    "Current Password": "not-the-password",
    "New Password": password,
    "Confirm Password": password,
  })
  await expect(toast(page)).toContainText("Could not change your password")
  await submit(dialog(page), "Save Password", { "Current Password": customer.password })
  await expect(dialog(page)).toHaveCount(0)
  await page.reload()
  await expect(avatarMenu(page)).toBeVisible()
  expect(await whoIs(customer.api)).toBeNull()
  await signedIn(owner.store, { email: customer.email, password })
})

test("a session that was ended elsewhere is over at the next request, and loses nothing typed @slow", async ({
  page,
  customer,
  allowConsoleError,
}) => {
  allowConsoleError(/401.*account/)
  await expect(page.getByText("No orders yet")).toBeVisible()
  const change = { current_password: customer.password, password: "second-password" }
  await customer.api.post("/store/account/password", change)
  await input(page, "Full Name").fill("Typed but not saved")
  await control(page, "Update Profile").click()
  await expect(toast(page)).toContainText("Your session has ended")
  await expect(input(page, "Full Name")).toBeHidden()

  await loginButton(page).click()
  await submitLogin(page, { email: customer.email, password: change.password })
  await expect(input(page, "Full Name")).toBeVisible()
  await expect(input(page, "Full Name")).toHaveValue("Typed but not saved")
})

test("deleting the account asks first @slow", async ({ page, customer }) => {
  await control(page, "Delete Account").click()
  await expectSoundPage(page)
  await page.goBack()
  await expect(dialog(page)).toBeHidden()
  await control(page, "Delete Account").click()
  await control(page, "Keep My Account").click()
  expect(await whoIs(customer.api)).not.toBeNull()

  await control(page, "Delete Account").click()
  await submit(dialog(page), "Delete My Account", { "Current Password": customer.password })
  await expect(page).toHaveURL("/")
  await expect(loginButton(page)).toBeVisible()
  expect(await whoIs(customer.api)).toBeNull()
})
