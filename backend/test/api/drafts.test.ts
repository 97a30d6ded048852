import { expect, onTestFinished, test } from "vitest"
import { newCustomer } from "../support/accounts"
import { signInAsOwner, unique } from "../support/admin"
import { deskOf, done } from "../support/desk"
import { checkout, line } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)

const FIELDS = "email,customer_id,total,tax_total,*items"
const inMedusa = async ({ id }) => (await admin.get(`/admin/orders/${id}?fields=${FIELDS}`)).order

/** Makes a record that would change other tests' orders, until this test ends. */
async function forNow(path: string, body: object) {
  const [{ id }] = Object.values(await admin.post(path, body))
  onTestFinished(() => admin.delete(`${path}/${id}`))
}

test("a checkout's line says of its product what a line of Medusa's own making says", async () => {
  const { product_type } = await admin.post("/admin/product-types", { value: unique("Type") })
  const product = await admin.createProduct({ brand: "samsung" })
  const [variant] = product.variants
  const path = `/admin/products/${product.id}`
  await admin.post(path, {
    subtitle: "Slim",
    description: "Light",
    type_id: product_type.id,
    discountable: false,
  })
  await admin.post(`${path}/variants/${variant.id}`, { sku: unique("S"), barcode: unique("B") })
  const { api, email } = await newCustomer(admin.store)

  const ours = await inMedusa(done(await checkout(api, [line(variant)])))

  const { draft_order } = await admin.post("/admin/draft-orders", {
    customer_id: ours.customer_id,
    region_id: admin.shop.default_region_id,
    items: [{ ...line(variant), unit_price: 1000 }],
  })
  const facts = ({ items: [item] }) =>
    Object.entries(item).filter(([name]) => /^(product_|variant_|subtitle|is_(?!tax))/.test(name))
  expect(facts(ours)).toContainEqual(["product_collection", "Samsung"])
  expect(facts(ours)).toEqual(facts(await inMedusa(draft_order)))
  expect(ours.email).toBe(email)
})

test("a tax that the owner sets up is booked within the quoted total", async () => {
  const product = await admin.createProduct({ price: 1000 })
  const region = `/admin/regions/${admin.shop.default_region_id}`
  await admin.post(region, { automatic_taxes: true })
  onTestFinished(() => admin.post(region, { automatic_taxes: false }))
  await forNow("/admin/tax-regions", {
    country_code: "pk",
    provider_id: "tp_system",
    default_tax_rate: { name: "Sales tax", code: "GST", rate: 25 },
  })

  const { body } = await checkout(admin.store, [line(product.variants[0])], {
    customer: { city: "Islamabad" },
  })

  expect(await inMedusa(body.order)).toMatchObject({ total: 1250, items: [{ tax_total: 200 }] })
})

test("an automatic promotion on the whole order lowers chat orders and those at the desk", async () => {
  const [product, other] = await admin.createProducts([{ price: 1000 }, { price: 1000 }])
  await forNow("/admin/promotions", {
    code: unique("Sale"),
    type: "standard",
    status: "active",
    is_automatic: true,
    application_method: { type: "percentage", target_type: "order", value: 10 },
  })

  const items = [line(product.variants[0])]

  const placed = await desk.place(items, { expected_total: 1150 })
  const entered = done(await desk.enter({ items }))
  const edited = done(await desk.edit(entered, { items: [line(other.variants[0], 2)] }))
  const confirmed = await desk.advance(placed, "confirmed")

  expect([placed, entered, edited, confirmed].map(({ total }) => total)).toEqual([
    1150, 1150, 2050, 1150,
  ])
})
