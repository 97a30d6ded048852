import { control, dialog, input } from "../../account/support/signing-in"
import { DESKTOP, PHONE, visit } from "../../support/page-checks"
import { expect, test, unique } from "../support/fixtures"
import { fill, group, save, unfold, viewAs } from "../support/products"

test("a product edited in turn in the storefront and in the dashboard loses nothing @slow", async ({
  page,
  visitor,
  admin,
}) => {
  // The dashboard is loaded three times.
  test.slow()
  // The dashboard takes its countries' flags from outside.
  await page.route("https://cdn.jsdelivr.net/**", (route) => route.fulfill({ status: 204 }))
  const [sku, title] = [unique("SKU"), unique("Renamed")]
  const product = await admin.createProduct({
    metadata: { supplier: "Hall Road" },
    variants: [{ price: 80_000, stock: 7, options: { Storage: "128GB", Region: "Global" } }],
  })
  const [variant] = product.variants

  async function inStorefront(work) {
    await page.setViewportSize(PHONE)
    await visit(page, `/staff/products?edit=${product.id}`)
    await work(dialog(page, "Edit Product"))
    await save(page)
  }
  async function inDashboard(path: string, fields: Record<string, string>) {
    await page.setViewportSize(DESKTOP)
    await page.goto(`/app/products/${product.id}${path}`)
    for (const [name, text] of Object.entries(fields))
      await dialog(page).locator(`[name=${name}]`).fill(text)
    await control(dialog(page), "Save").click()
    await expect(dialog(page)).toBeHidden()
  }

  await inStorefront(async (form) => {
    await control(form, "Add Blue").click()
    await fill(form, { "Additional Notes": "Box opened" })
    await fill(await unfold(form, "Stock, PTA and Warranty"), { Warranty: "6 months" })
  })
  await inDashboard("/edit", { title, material: "Glass" })
  await inDashboard(`/edit-variant?variant_id=${variant.id}`, { sku })
  await inStorefront(async (form) => {
    await expect(input(form, "Product Name")).toHaveValue(title)
    await fill(form, { "Price (PKR)": "78000" })
    await control(form, "Add Configuration").click()
    await fill(group(form, "Configuration 2"), {
      Storage: "256",
      Region: "Global",
      "Price (PKR)": "90000",
    })
  })
  await inDashboard("/edit", { description: "Written at the desk" })

  await expect(page.getByText(sku)).toBeVisible()
  const { product: stored } = await admin.get(`/admin/products/${product.id}`)
  expect(stored).toMatchObject({ material: "Glass", metadata: { supplier: "Hall Road" } })
  expect(stored.variants.find(({ id }) => id === variant.id).sku).toBe(sku)
  expect((await admin.get(`/admin/catalog/${product.id}`)).product).toMatchObject({
    title,
    notes: "Box opened",
    description: "Written at the desk",
    colors: [{ name: "Blue", hex: "#3b6fd4" }],
    variants: [
      {
        id: variant.id,
        options: { Storage: "128GB", Region: "Global" },
        price: 78_000,
        stock: 7,
        warranty: "6 months",
      },
      { options: { Storage: "256GB" }, color: "Blue", price: 90_000, warranty: "6 months" },
    ],
  })
  await expect(await viewAs(visitor, title, "Rs. 78,000")).toContainText("6 months")
})
