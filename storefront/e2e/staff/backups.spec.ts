import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { backupName } from "../../../contract/backups"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import { openSetting, settingRow } from "./support/settings"

test("the owner sees how old the last backup is, and downloads it @slow", async ({ page }) => {
  const folder = `${process.env.TEST_SHOP_FOLDER}/.gadgethub/backups`
  const name = backupName("nightly", new Date())
  mkdirSync(folder, { recursive: true })
  writeFileSync(`${folder}/${name}`, "the last backup")
  await page.clock.setFixedTime(Date.now() + 3.5 * 86_400_000)

  await visit(page, "/staff/settings")

  await expect(settingRow(page, "Backups")).toContainText("Last made 3 days ago")
  const sheet = await openSetting(page, "Backups")
  await expect(sheet).toContainText("Last night’s backup is missing.")
  await expectSoundPage(page)
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    sheet
      .getByRole("link", { name: /Nightly/ })
      .first()
      .click(),
  ])
  expect(download.suggestedFilename()).toBe(name)
  expect(readFileSync(await download.path(), "utf8")).toBe("the last backup")
  rmSync(`${folder}/${name}`)
})
