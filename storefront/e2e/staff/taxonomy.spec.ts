import type { Page } from "@playwright/test"
import { handleFor } from "#contract/handle"
import { plain } from "../../../backend/test/support/pictures"
import { control, dialog, input, submit } from "../account/support/signing-in"
import { card, pageTitle } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test, unique } from "./support/fixtures"
import {
  choosePicture,
  expectLoaded,
  openSetting,
  save,
  settingRow,
  visitOnce,
} from "./support/settings"

async function remove(page: Page, kind: string, name: string) {
  await control(await openSetting(page, name), `Remove ${kind}`).click()
  await control(dialog(page, `Remove ${name}?`), "Remove").click()
  await expect(dialog(page, name)).toBeHidden()
  await expect(settingRow(page, name)).toBeHidden()
}

test("a category is added, renamed without moving, and removed without its products @slow", async ({
  page,
  visitor,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/400.*product-categories/)
  const [name, renamed] = [unique("Cables & Leads"), unique("Cables")]
  await visit(page, "/staff/settings")
  await control(await openSetting(page, "Categories"), "Add a category").click()
  const sheet = dialog(page, "Add a category")
  await submit(sheet, "Save", { Name: "covers" })
  await expect(input(sheet, "Name")).toHaveAccessibleDescription(/already a category "Covers"/)
  await save(sheet, { Name: name })
  await expectSoundPage(page)
  const product = await admin.createProduct({ category: handleFor(name) })

  await save(await openSetting(page, name), { Name: renamed })
  await visitOnce(visitor, "/", "has", renamed)
  await visitor.getByRole("link", { name: renamed }).click()
  await expect(pageTitle(visitor)).toHaveText(renamed)
  await expect(visitor).toHaveURL(`/categories/${handleFor(name)}`)
  await expect(card(visitor, product.title)).toBeVisible()

  await remove(page, "category", renamed)
  await visitOnce(visitor, "/", "lacks", renamed)
  await expect(card(visitor, product.title)).toBeVisible()
})

test("a brand is added with its logo, and removed, but a standard one stays @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const name = unique("Nothing")
  await visit(page, "/staff/settings")
  await control(await openSetting(page, "Brands"), "Add a brand").click()
  const sheet = dialog(page, "Add a brand")
  await choosePicture(sheet, "Add a Logo", await plain(400, 120, "navy").png().toBuffer())
  await expect(control(sheet, "Remove Logo")).toBeVisible()
  await save(sheet, { Name: name })
  const product = await admin.createProduct({ brand: handleFor(name) })

  await visitOnce(visitor, "/phones/new", "has", `/phones/new/${handleFor(name)}`)
  const tile = visitor.getByRole("link", { name: `${name} 1 phone` })
  await expectLoaded(tile.locator("img"))
  await tile.click()
  await expect(card(visitor, product.title)).toBeVisible()

  await remove(page, "brand", name)
  await visitOnce(visitor, "/phones/new", "lacks", name)
  const standard = await openSetting(page, "Samsung")
  await expect(standard).toContainText("can’t be removed")
  await expect(control(standard, "Remove brand")).toBeHidden()
})
