import { expect, onTestFinished, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { eventually } from "../support/api"
import { said } from "../support/desk"
import { formWith } from "../support/pictures"
import { productForms } from "../support/product-forms"

const admin = await signInAsOwner()
const forms = productForms(admin)

test("an order or a cart in another currency is refused", async () => {
  const { region } = await admin.post("/admin/regions", {
    name: unique("Abroad"),
    currency_code: "usd",
  })
  onTestFinished(() => admin.delete(`/admin/regions/${region.id}`))
  const sale = { region_id: region.id, email: "abroad@example.com" }
  const items = [{ title: "Cable", quantity: 1, unit_price: 45 }]

  expect(said(await admin.send("POST", "/admin/draft-orders", { ...sale, items }))).toMatch(
    /^400 .*only in rupees, not in USD/,
  )
  await admin.withSettings({ cart_checkout: true }, async () => {
    expect(said(await admin.store.send("POST", "/store/carts", sale))).toMatch(
      /^400 .*only in rupees/,
    )
  })
})

test("the delivery's shipping option can't be given a charge of its own", async () => {
  const [{ id }] = (await admin.get("/admin/shipping-options")).shipping_options
  const prices = [{ currency_code: "pkr", amount: 999 }]

  expect(said(await admin.send("POST", `/admin/shipping-options/${id}`, { prices }))).toMatch(
    /^400 .*settings/i,
  )
})

test("the dashboard's export can be imported", async () => {
  const product = await forms.create({}, [
    { pta_status: "not_approved", warranty: "7 days", earlier_price: 2000 },
  ])
  const exports = async () =>
    (await admin.get("/admin/notifications?channel=feed&order=-created_at")).notifications.flatMap(
      ({ data }) => data.file?.url ?? [],
    )
  const before = (await exports()).length

  await admin.post(`/admin/products/export?id=${product.id}`)
  await eventually("the export is ready", async () => (await exports()).length > before)
  const sheet = await admin.get(new URL((await exports())[0], process.env.TEST_SHOP_URL).pathname)
  const title = unique("Imported")
  const { transaction_id } = await admin.post(
    "/admin/products/import",
    formWith("file", ["products.csv", sheet.replaceAll(product.title, title)]),
  )
  await admin.post(`/admin/products/import/${transaction_id}/confirm`)

  await expect
    .poll(() => forms.read(product), { timeout: 20_000 })
    .toMatchObject({ title, variants: product.variants })
})

test("the inventory is found by its product's name", async () => {
  const { title, variants } = await forms.create({}, [{ stock: 3, color: "Teal" }])
  const found = async (q) =>
    (await admin.get(`/admin/inventory-items?${new URLSearchParams({ q })}`)).inventory_items.map(
      ({ id }) => id,
    )

  expect(await found(`teal ${title}`)).toEqual([await admin.inventoryItemOf(variants[0].id)])
  expect(await found(`pink ${title}`)).toEqual([])
})

test("Color and Storage keep their names, and a renamed colour keeps its swatch", async () => {
  const product = await forms.create({ colors: [{ name: "Teal", hex: "#008080", image: null }] }, [
    { color: "Teal", options: { Storage: "64GB" } },
  ])
  const options = Object.groupBy((await forms.inMedusa(product)).options, ({ title }) => title)
  const pathOf = (name) => `/admin/product-options/${options[name][0].id}`

  for (const name of ["Color", "Storage"])
    expect(said(await admin.send("POST", pathOf(name), { title: "Kind" }))).toMatch(
      `it must stay "${name}"`,
    )
  await admin.post(`${pathOf("Color")}/values/${options.Color[0].values[0].id}`, {
    value: "Sea Green",
  })

  expect((await forms.read(product)).colors).toMatchObject([{ name: "Sea Green", hex: "#008080" }])
})
