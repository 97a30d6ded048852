import { priceHistories } from "../../../backend/test/support/price-history"
import { dialog } from "../account/support/signing-in"
import { card } from "../support/locators"
import { expectSoundPage, visit } from "../support/page-checks"
import { expect, test } from "./support/fixtures"
import { unfold } from "./support/products"
import { openSetting, save, visitOnce } from "./support/settings"

test("staff see every change, and shoppers the true ones once the owner chooses @slow", async ({
  page,
  visitor,
  admin,
  changeShop,
}) => {
  await changeShop({ price_history: false })
  const { reprice } = priceHistories(admin)
  const product = await admin.createProduct({ price: 50_000 })
  await reprice(product, 40, 4500)
  await reprice(product, 0, 45_000)
  const path = `/products/${product.handle}`

  await visit(page, `${path}?price=${product.id}`)
  const changes = await unfold(dialog(page), "Price history")
  await expect(changes.getByRole("listitem")).toHaveText([
    /^Rs. 45,000 Was Rs. 4,500.* owner@example.com$/,
    /^Rs. 4,500 Was Rs. 50,000 · Replaced within the hour/,
    /^Rs. 50,000 First price/,
  ])
  await expectSoundPage(page)
  expect((await visitor.request.get("/price-drops")).status()).toBe(404)

  await visit(page, "/staff/settings")
  const setting = await openSetting(page, "Price history")
  await setting.getByRole("checkbox", { name: "Show price history to shoppers" }).check()
  await save(setting)

  await visitOnce(visitor, "/", "has", "Recent price drops")
  await visitor.getByRole("link", { name: "Recent price drops" }).click()
  const drop = visitor.getByRole("listitem").filter({ has: card(visitor, product.title) })
  await expect(drop).toContainText("Down Rs. 5,000")
  await expectSoundPage(visitor)
  await drop.getByRole("link", { name: "View" }).click()
  const history = visitor.getByRole("region", { name: "Price history" })
  await expect(history).toContainText("Lowest in 30 days")
  await expect(history.getByRole("img")).toHaveAccessibleName(/between Rs. 45,000 and Rs. 50,000/)
  await history.getByText("Every change").click()
  await expect(history.getByRole("listitem").filter({ hasText: "From" })).toHaveText([
    /Rs. 45,000/,
    /Rs. 50,000/,
  ])
  await expectSoundPage(visitor)
})
