import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"

test("a staff screen's help opens at its task, and can be read without signing in", async ({
  page,
  visitor,
}) => {
  await visit(page, "/staff/cash")
  const opened = page.waitForEvent("popup")
  await page.getByRole("link", { name: "Help" }).click()
  const help = await opened

  await expect(help.getByRole("heading", { name: "Close the day" })).toBeInViewport()
  await expect(help.getByAltText("The day's cash")).not.toHaveJSProperty("naturalWidth", 0)
  await expectSoundPage(help)

  await visitor.goto("/admin")
  await expect(visitor).toHaveURL("/staff")
  await visitor.goto("/help")
  await visitor.getByRole("link", { name: "When something is wrong" }).click()
  await expect(visitor.getByRole("heading", { name: "You forgot your password" })).toBeVisible()
  await expect(visitor.getByRole("link", { name: "a list of causes" })).toHaveCount(0)
})
