import { control, dialog } from "../../account/support/signing-in"
import { expectSoundPage, visit } from "../../support/page-checks"
import { expect, test } from "../support/fixtures"
import { fill, save, seenBy, soon, unfold } from "../support/products"

test("specifications typed in the form become the product's table @slow", async ({
  page,
  visitor,
  admin,
}) => {
  const { id, handle } = await admin.createProduct()
  const path = `/products/${handle}`
  await visit(visitor, path)
  await expect(visitor.getByRole("heading", { name: "Specifications" })).toBeHidden()

  await visit(page, `${path}?edit=${id}`)
  const specs = await unfold(dialog(page), "Specifications")
  await control(specs, "Add a Row").click()
  await fill(specs, { Battery: "5000 mAh", "Value of row 1": "<b>190 g</b>" })
  await control(dialog(page), "Save Changes").click()
  await expect(specs.getByRole("alert")).toHaveText("A name is required.")
  await expectSoundPage(page)
  await fill(specs, { "Name of row 1": "Weight" })
  await save(page)

  await seenBy(visitor, path, () =>
    soon(visitor.getByRole("row")).toHaveText(["Battery5000 mAh", "Weight<b>190 g</b>"]),
  )
})
