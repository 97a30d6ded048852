import { promotionsOn } from "../../../backend/test/support/promotions"
import { expect, test } from "../support/fixtures"
import { expectSoundPage, visit } from "../support/page-checks"
import { whatsappText } from "./support/chat-apps"
import { readOrder } from "./support/orders"
import {
  button,
  copyOrder,
  expectChecked,
  field,
  lineOf,
  total,
  visitWithCart,
} from "./support/shopping"

test("the checkout offers a code only while there is one, and a link can bring it @slow", async ({
  page,
  admin,
}) => {
  const product = await admin.createProduct({ price: 45_999 })
  const promotions = promotionsOn(admin)
  await visitWithCart(page, "/checkout", [lineOf(product, 45_999)])
  await expectChecked(page)
  await expect(button(page, "Have a discount code?")).toBeHidden()

  try {
    const { code } = await promotions.add(product, { value: 7.5 })
    await visit(page, "/checkout")
    await button(page, "Have a discount code?").click()
    await field(page, "Discount code").fill("eid")
    await button(page, "Apply").click()
    await expect(page.getByText("We don't know this code.")).toBeVisible()
    await expect(total(page)).toHaveText("Rs. 46,249")

    await visit(page, `/?code=${code.toLowerCase()}`)
    await expect(page.getByText("Discount code noted")).toBeVisible()
    await visit(page, "/checkout")
    await expect(total(page)).toHaveText("Rs. 42,799")
    await expectSoundPage(page)
    const { token, url } = await copyOrder(page)

    expect(await readOrder(admin, token)).toMatchObject({ discount: 3450, total: 42_799 })
    expect(await whatsappText(page)).toMatch(/Rs. 3,450.*Rs. 42,799/s)
    await visit(page, url)
    await expect(page.getByRole("main")).toContainText(`Code ${code}`)
  } finally {
    await promotions.removeAll()
  }
})
