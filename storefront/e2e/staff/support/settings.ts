import { expect, type Locator, type Page } from "@playwright/test"
import { control, dialog, submit } from "../../account/support/signing-in"
import { visit } from "../../support/page-checks"

export function settingRow(scope: Page | Locator, title: string): Locator {
  return scope.getByRole("button", { name: new RegExp(`^${title} `) })
}

export async function openSetting(page: Page, title: string): Promise<Locator> {
  await settingRow(page, title).click()
  return dialog(page, title)
}

export async function save(sheet: Locator, fields: Record<string, string> = {}) {
  await submit(sheet, "Save", fields)
  await expect(sheet).toBeHidden()
}

export async function choosePicture(scope: Page | Locator, button: string, buffer: Buffer) {
  const page = "page" in scope ? scope.page() : scope
  const chooser = page.waitForEvent("filechooser")
  await control(scope, button).click()
  await (await chooser).setFiles({ name: "picture.png", mimeType: "image/png", buffer })
}

/** Opens the page once the cached one, which follows a change by a moment, has or lacks the text. */
export async function visitOnce(page: Page, path: string, state: "has" | "lacks", text: string) {
  const has = async () => (await (await page.request.get(path)).text()).includes(text)
  await expect.poll(has, `${path} ${state} ${text}`).toBe(state === "has")
  await visit(page, path)
}

export async function expectLoaded(picture: Locator) {
  await picture.scrollIntoViewIfNeeded()
  await expect(picture).not.toHaveJSProperty("naturalWidth", 0)
}
