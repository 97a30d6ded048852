import { readFileSync, rmSync, writeFileSync } from "node:fs"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import { openSetting, settingRow } from "./support/settings"

test("the owner is told why backups fail, then makes one and downloads it @slow @both", async ({
  page,
  admin,
}) => {
  const folder = `${process.env.TEST_SHOP_FOLDER}/.gadgethub/backups`
  rmSync(folder, { recursive: true, force: true })
  writeFileSync(folder, "a file where the folder should be")
  await admin.send("POST", "/admin/backups")
  rmSync(folder)
  const warning = page.getByRole("complementary", { name: "The server" })

  await visit(page, "/")

  await expect(warning).toContainText(/Backups are failing.*backups/)
  await expectSoundPage(page)
  await visit(page, "/staff/settings")
  const sheet = await openSetting(page, "Backups")
  await sheet.getByRole("button", { name: "Back Up Now" }).click()
  const made = sheet.getByRole("link", { name: /Made by hand/ })
  await expect(made).toBeVisible({ timeout: 60_000 })
  await expectSoundPage(page)
  const [download] = await Promise.all([page.waitForEvent("download"), made.click()])
  const kept = readFileSync(`${folder}/${download.suggestedFilename()}`)
  expect(readFileSync(await download.path()).equals(kept)).toBe(true)
  await page.keyboard.press("Escape")
  await expect(settingRow(page, "Backups")).toContainText("Last made within the last hour")
  await expect(warning).toBeHidden()
})
