import { button } from "../../checkout/support/shopping"
import { toast } from "../../support/locators"
import { expectSoundPage, visit } from "../../support/page-checks"
import { expect, test } from "../support/fixtures"

test("a product that was deleted by a slip comes back from the bin @slow", async ({
  page,
  admin,
}) => {
  const { title, handle } = await admin.createProduct()
  await visit(page, `/staff/products?search=${encodeURIComponent(title)}`)
  await button(page, `Delete ${title}`).click()
  await button(page, "Delete Product").click()
  await expect(toast(page)).toContainText("Product deleted")

  await button(page, /^Bin/).click()
  await expectSoundPage(page)
  await button(page, `Restore ${title}`).click()
  await expect(toast(page)).toContainText("Product restored")
  await button(page.getByRole("dialog"), "Close").click()

  await expect(page.getByRole("list", { name: "Products" })).toContainText(title)
  expect((await admin.store.get(`/store/catalog/${handle}`)).product.title).toBe(title)
})
