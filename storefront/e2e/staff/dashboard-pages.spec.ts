import { checkout, line } from "../../../backend/test/support/orders"
import { productForms, withVariant } from "../../../backend/test/support/product-forms"
import { promotionsOn } from "../../../backend/test/support/promotions"
import { control, dialog } from "../account/support/signing-in"
import { expect, test, unique } from "./support/fixtures"

// The dashboard takes its countries' flags from outside.
test.beforeEach(({ page }) =>
  page.route("https://cdn.jsdelivr.net/**", (route) => route.fulfill({ status: 204 })),
)

test("a form that was left open keeps what was saved on the phone meanwhile @slow", async ({
  page,
  admin,
}) => {
  const forms = productForms(admin)
  const product = await forms.create(
    { description: "Old words" },
    ["Black", "Blue"].map((color) => ({ color, price: 50_000 })),
  )
  const title = unique("Renamed")
  await page.goto(`/app/products/${product.id}/edit`)
  await expect(dialog(page).getByRole("textbox", { name: "Description" })).toHaveValue("Old words")
  await forms.save(product, { description: "New words", hidden: true })

  await dialog(page).getByRole("textbox", { name: "Title", exact: true }).fill(title)
  await control(dialog(page), "Save").click()

  await expect(page.getByText(/^Kept the newer/)).toBeVisible()
  const renamed = await forms.read(product)
  expect(renamed).toMatchObject({ title, description: "New words", hidden: true })

  await page.goto(`/app/products/${product.id}/prices`)
  await expect(dialog(page).getByRole("textbox").first()).toHaveValue(/50,000/)
  await forms.save(renamed, withVariant(renamed, 1, { price: 48_000 }))
  await control(dialog(page), "Save").click()

  await expect(page.getByText("Kept the newer price")).toBeVisible()
  expect((await forms.read(product)).variants.map(({ price }) => price)).toEqual([50_000, 48_000])
})

test("the lists name an order's customer and a stock's product @slow", async ({ page, admin }) => {
  const { title, variants } = await productForms(admin).create({}, [{ stock: 5, color: "Teal" }])
  const name = unique("Buyer")
  const { order } = (await checkout(admin.store, [line(variants[0])], { customer: { name } })).body
  const row = (text: string) => page.getByRole("row").filter({ hasText: text })

  await page.goto("/app/draft-orders")
  await expect(row(`#${order.number}`)).toContainText(name)
  await admin.post(`/admin/draft-orders/${order.id}/convert-to-order`)
  await page.goto("/app/orders")
  await expect(row(`#${order.number}`)).toContainText(name)
  await page.goto(`/app/inventory?q=${encodeURIComponent(title)}`)
  await expect(row(title)).toContainText("Teal")
})

test("each page that is not what it seems says what it does in the shop @slow", async ({
  page,
}) => {
  const pages = [
    ...[
      "products",
      "collections",
      "categories",
      "product-options",
      "inventory",
      "reservations",
      "orders",
      "draft-orders",
      "customers",
      "customer-groups",
      "price-lists",
      "promotions",
      "campaigns",
    ],
    ...[
      "product-tags",
      "product-types",
      "regions",
      "tax-regions",
      "locations",
      "sales-channels",
      "store",
      "users",
      "return-reasons",
      "refund-reasons",
    ].map((name) => `settings/${name}`),
  ]
  const says = { collections: "is a brand in the shop", "settings/product-tags": "show no tags" }
  for (const name of pages) {
    await page.goto(`/app/${name}`)
    await expect.soft(page.getByRole("note"), name).toContainText(says[name] ?? "In the shop")
  }
})

test("switches make a key read-only, and keep a promotion to other storefronts @slow", async ({
  page,
  admin,
}) => {
  const { api_key } = await admin.post("/admin/api-keys", { title: "Accounts", type: "secret" })
  const promotions = promotionsOn(admin)
  const { id } = await promotions.add(await admin.createProduct(), { value: 5 })

  await page.goto(`/app/settings/secret-api-keys/${api_key.id}`)
  await page.getByRole("switch", { name: "Read-only" }).click()
  await expect.poll(() => admin.get(`/admin/key-access/${api_key.id}`)).toEqual({ read_only: true })
  await page.goto(`/app/promotions/${id}`)
  await page.getByRole("switch", { name: "Only for other storefronts" }).click()
  await expect.poll(() => admin.get(`/admin/promotion-scopes/${id}`)).toEqual({ carts_only: true })
  await promotions.removeAll()
})
