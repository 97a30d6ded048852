import type { Locator } from "@playwright/test"

export const file = (name: string, content: Buffer | string, mimeType = "image/jpeg") => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
})

/** Presses a button that asks for files, and gives it these. */
export async function chooseFiles(button: Locator, ...files: ReturnType<typeof file>[]) {
  const [chooser] = await Promise.all([button.page().waitForEvent("filechooser"), button.click()])
  await chooser.setFiles(files)
}
