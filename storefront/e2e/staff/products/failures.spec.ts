import { cameraPhoto } from "../../../../backend/test/support/pictures"
import { control, dialog } from "../../account/support/signing-in"
import { toast } from "../../support/locators"
import { visit } from "../../support/page-checks"
import { chooseFiles, file } from "../support/choose-files"
import { expect, test, unique } from "../support/fixtures"
import { fill, save, startAdding } from "../support/products"

test("each photo that doesn't arrive says why, and the form stays as it was @slow", async ({
  page,
  allowConsoleError,
}) => {
  allowConsoleError(/\/admin\/uploads/)
  const form = await startAdding(page, "/phones/new/vivo")
  await fill(form, { "Model Name": unique("Shy"), Storage: "128", "Price (PKR)": "31000" })
  await control(form, "Add Black").click()

  await chooseFiles(control(form, "Add Photos"), file("page.jpg", "<html>"))
  await expect(toast(page)).toHaveText(
    "Upload FailedError uploading image: File page.jpg is not an image.",
  )

  const photo = file("front.jpg", await cameraPhoto())
  await page.route("/admin/uploads", (route) => route.abort())
  for (const [button, message] of [
    ["Add Photos", "Failed to upload images. Please try again."],
    ["Photo of Black", "Failed to upload color image. Please try again."],
  ] as const) {
    await chooseFiles(control(form, button), photo)
    await expect(toast(page)).toHaveText(`Upload Failed${message}`)
  }
  await save(page, "Add Phone", "Product added")
})

test("a save that doesn't arrive says whether it was a new product or a change @slow", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/ERR_FAILED/)
  const product = await admin.createProduct({ price: 5000 })
  let lost: PromiseWithResolvers<void>
  await page.route("/admin/catalog{,/*}", (route) =>
    route.request().method() === "POST" ? lost.promise.then(() => route.abort()) : route.continue(),
  )
  async function pressInVain(action: string, busyLabel: string) {
    lost = Promise.withResolvers()
    await control(dialog(page), action).click()
    await expect(control(dialog(page), busyLabel)).toBeDisabled()
    lost.resolve()
  }

  const form = await startAdding(page, "/covers")
  await fill(form, { "Product Name": unique("Case"), "Price (PKR)": "900" })
  await control(form, "More Details").click()
  await pressInVain("Add Product", "Saving...")
  await expect(toast(page)).toContainText("Failed to create product. Please try again.")

  await visit(page, `/staff/products?edit=${product.id}`)
  await fill(dialog(page), { "Price (PKR)": "5100" })
  await pressInVain("Save Changes", "Updating...")
  await expect(toast(page)).toContainText("Failed to update product. Please try again.")
})

test("a delete from someone who is no longer signed in is denied @slow", async ({
  page,
  admin,
  allowConsoleError,
}) => {
  allowConsoleError(/status of 401/)
  const product = await admin.createProduct({ price: 5000 })
  await visit(page, `/products/${product.handle}`)
  await control(page, `Delete ${product.title}`).click()
  await page.route("/admin/products/*", async (route) => {
    await page.request.delete("/auth/session")
    await route.continue()
  })
  await control(page, "Delete Product").click()

  await expect(toast(page)).toHaveText("Access DeniedOnly administrators can delete products")
  expect((await admin.get(`/admin/products/${product.id}`)).product.title).toBe(product.title)
})
