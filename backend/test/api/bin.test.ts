import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { inDatabase } from "../support/database"
import { deskOf, done, said } from "../support/desk"
import { line } from "../support/orders"

const admin = await signInAsOwner()
const sql = (text: string) => inDatabase(process.env.TEST_SHOP_FOLDER!, text)

const restore = ({ id }) => admin.send("POST", `/admin/catalog/${id}/restore`)
const shown = async ({ handle }) =>
  (await admin.store.send("GET", `/store/catalog/${handle}`)).body.product
const inBin = async ({ id }) =>
  (await admin.get("/admin/deleted-products")).products.some((each) => each.id === id)

/** How many rows of each table that could hold a part of a product are marked as deleted. */
async function marked() {
  const tables = await sql(
    "select table_name from information_schema.columns where table_schema = 'public' and column_name = 'deleted_at' and table_name ~ 'product|variant|image|price|inventory'",
  )
  const counts = tables.map(
    ({ table_name: name }) => `select '${name}' as name, count(deleted_at) from "${name}"`,
  )
  return Object.fromEntries(
    (await sql(counts.join(" union all "))).map(({ name, count }) => [name, count]),
  )
}

const sale = ({ id }, amount: number) =>
  admin.post("/admin/price-lists", {
    ...{ title: unique("Sale"), description: "A sale", type: "sale", status: "active" },
    prices: [{ variant_id: id, currency_code: "pkr", amount }],
  })

test.each([
  ["its own route", ({ id }) => admin.delete(`/admin/products/${id}`)],
  ["a batch", ({ id }) => admin.post("/admin/products/batch", { delete: [id] })],
])(
  "a product that %s deleted comes back whole, without what was removed before",
  async (_, remove) => {
    const phone = await admin.createProduct({
      images: [{ url: "https://example.com/a.png" }],
      shipping_profile_id: (await admin.get("/admin/shipping-profiles")).shipping_profiles[0].id,
      variants: ["64GB", "128GB", "256GB"].map((Storage, place) => ({
        options: { Storage },
        price: 30_000 + place * 10_000,
        stock: place + 2,
      })),
    })
    const [gone, kept] = phone.variants
    const handle = `new-${phone.handle}`
    await admin.delete(`/admin/products/${phone.id}/variants/${gone.id}`)
    await admin.post(`/admin/products/${phone.id}`, { handle })
    await sale(kept, 35_000)
    await expect
      .poll(() => shown({ handle }))
      .toMatchObject({ handle, variants: [{ price: 35_000 }, { stock_left: 4 }] })
    const [before, rows] = [await shown({ handle }), await marked()]

    await remove(phone)
    await expect.poll(() => shown({ handle })).toBeUndefined()
    expect(await inBin(phone)).toBe(true)
    const answers = await Promise.all([restore(phone), restore(phone)])

    expect(answers.map(({ body }) => body.product?.id)).toEqual([phone.id, phone.id])
    expect(await marked()).toEqual(rows)
    expect(await shown(phone), "by its first handle").toEqual(before)
    expect(await inBin(phone)).toBe(false)
    done(await deskOf(admin).enter({ items: [line(kept)], counter: { method: "cash" } }))
    const { movements } = await admin.get(`/admin/stock-movements?variant_id=${kept.id}`)
    expect(movements.map(({ change }) => change)).toEqual([-1, 3, -3, 3])
  },
)

test("a sale that was deleted meanwhile stays so, and a handle that was taken gives way", async () => {
  const phone = await admin.createProduct({ price: 40_000 })
  const { price_list } = await sale(phone.variants[0], 30_000)
  await admin.delete(`/admin/products/${phone.id}`)
  await admin.delete(`/admin/price-lists/${price_list.id}`)
  const newer = await admin.createProduct({ handle: phone.handle })

  const { product } = (await restore(phone)).body

  expect((await shown(phone)).id).toBe(newer.id)
  expect(await shown(product)).toMatchObject({ id: phone.id, price: 40_000 })
})

test("a SKU that was taken is named, and nothing comes back", async () => {
  const [phone, other] = await admin.createProducts([{}, {}])
  const sku = unique("SKU")
  const giveSku = ({ id, variants }) =>
    admin.post(`/admin/products/${id}/variants/${variants[0].id}`, { sku })
  await giveSku(phone)
  await admin.delete(`/admin/products/${phone.id}`)
  await giveSku(other)
  const rows = await marked()

  expect(said(await restore(phone))).toBe(
    `409 Another product now has the SKU "${sku}". Change it there first.`,
  )
  expect(await marked()).toEqual(rows)
})

test("after 30 days a product can't be restored", async () => {
  const phone = await admin.createProduct()
  await admin.delete(`/admin/products/${phone.id}`)
  await sql(
    `update product_bin set at = now() - interval '30 days 1 minute' where id = '${phone.id}'`,
  )

  expect(await inBin(phone)).toBe(false)
  expect(said(await restore(phone))).toMatch(/^404 .*last 30 days/)
})
