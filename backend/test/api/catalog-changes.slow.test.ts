import { knex } from "@medusajs/framework/mikro-orm/postgresql"
import { Client } from "pg"
import { expect, onTestFinished, test } from "vitest"
import { claimCauses } from "../../../src/modules/catalog/service/changes"
import { signInAsOwner, unique } from "../support/admin"
import { eventually } from "../support/api"
import { clusterUrl, inDatabase } from "../support/database"
import { checkout, line } from "../support/orders"

// Each way that staff can change a product emits other events, and none may be missed.

const admin = await signInAsOwner()
const { store, shop } = admin
const folder = process.env.TEST_SHOP_FOLDER!
const sql = (text: string) => inDatabase(folder, text)

async function shown(product) {
  return (await store.send("GET", `/store/catalog/${product.handle}`)).body.product ?? "hidden"
}
const comesToShow = (product, part: object) => expect.poll(() => shown(product)).toMatchObject(part)
const comesToHide = (product) => expect.poll(() => shown(product)).toBe("hidden")

test("a new title, picture and handle", async () => {
  const product = await admin.createProduct()
  const renamed = { handle: `${product.handle}-2`, title: "Renamed" }

  await admin.post(`/admin/products/${product.id}`, {
    ...renamed,
    images: [{ url: "/static/a.jpg" }],
  })

  await comesToShow(renamed, { title: "Renamed", images: ["/static/a.jpg"] })
  await comesToShow(product, { handle: `${product.handle}-2` })
})

test("a price, set alone or in a batch", async () => {
  const product = await admin.createProduct()
  const [variant] = product.variants

  await admin.setPrice(product, variant, 1500)
  await comesToShow(product, { price: 1500 })

  await admin.post(`/admin/products/${product.id}/variants/batch`, {
    update: [{ id: variant.id, prices: [{ currency_code: "pkr", amount: 1700 }] }],
  })
  await comesToShow(product, { price: 1700 })
})

test("the last of many quick prices is the one that stays", async () => {
  const product = await admin.createProduct()

  for (let price = 2001; price <= 2010; price++) {
    await admin.setPrice(product, product.variants[0], price)
  }

  await comesToShow(product, { price: 2010 })
})

test("a variant deleted and added, and an option renamed", async () => {
  const product = await admin.createProduct({
    variants: [
      { price: 100, options: { Length: "1 m" } },
      { price: 200, options: { Length: "2 m" } },
    ],
  })
  const path = `/admin/products/${product.id}/variants`

  await admin.delete(`${path}/${product.variants[0].id}`)
  await comesToShow(product, { price: 200 })

  const prices = [{ currency_code: "pkr", amount: 150 }]
  await admin.post(path, {
    title: "1 m",
    options: { Length: "1 m" },
    prices,
    manage_inventory: false,
  })
  await comesToShow(product, { price: 150 })

  const [option] = product.options
  await admin.post(`/admin/product-options/${option.id}`, { title: "Size" })
  await comesToShow(product, { options: [{ name: "Size" }] })

  const { id } = option.values.find(({ value }) => value === "1 m")
  await admin.post(`/admin/product-options/${option.id}/values/${id}`, { value: "Short" })
  await comesToShow(product, { options: [{ values: ["Short", "2 m"] }] })
})

test("unpublishing, leaving the sales channel, and deleting", async () => {
  const product = await admin.createProduct()
  const channel = `/admin/sales-channels/${shop.default_sales_channel_id}/products`

  await admin.post(`/admin/products/${product.id}`, { status: "draft" })
  await comesToHide(product)
  await admin.post(`/admin/products/${product.id}`, { status: "published" })
  await comesToShow(product, { id: product.id })

  await admin.post(channel, { remove: [product.id] })
  await comesToHide(product)
  await admin.post(channel, { add: [product.id] })
  await comesToShow(product, { id: product.id })

  await admin.delete(`/admin/products/${product.id}`)
  await comesToHide(product)
})

test("stock that is set, reserved by an order, and given back", async () => {
  const product = await admin.createProduct({ variants: [{ price: 100, stock: 20 }] })
  const [variant] = product.variants
  await comesToShow(product, { variants: [{ available: true, stock_left: null }] })

  await admin.setStock(variant, 2)
  await comesToShow(product, { variants: [{ stock_left: 2 }] })

  const { order } = (await checkout(store, [line(variant, 2)])).body
  await admin.post(`/admin/draft-orders/${order.id}/convert-to-order`)
  await comesToShow(product, { sold_out: true })

  await admin.post(`/admin/orders/${order.id}/cancel`)
  await comesToShow(product, { sold_out: false, variants: [{ stock_left: 2 }] })
})

test("stock that loses its level, and a variant tied to other stock", async () => {
  const [product, other] = await admin.createProducts([
    { variants: [{ price: 100, stock: 4 }] },
    { variants: [{ price: 100, stock: 3 }] },
  ])
  const [variant] = product.variants
  const items = `/admin/products/${product.id}/variants/${variant.id}/inventory-items`
  const own = await admin.inventoryItemOf(variant.id)
  const shared = await admin.inventoryItemOf(other.variants[0].id)

  await admin.post(items, { inventory_item_id: shared, required_quantity: 1 })
  await comesToShow(product, { variants: [{ stock_left: 3 }] })
  await admin.delete(`${items}/${shared}`)
  await comesToShow(product, { variants: [{ stock_left: 4 }] })

  const levels = `/admin/inventory-items/${own}/location-levels`
  const [level] = (await admin.get(levels)).inventory_levels
  await admin.post(`${levels}/batch`, { delete: [level.id], force: true })
  await comesToShow(product, { sold_out: true })
})

test("a category and a brand that gain a product, are renamed, and go", async () => {
  const product = await admin.createProduct({ categories: [] })
  const category = await admin.createCategory()
  const { collection } = await admin.post("/admin/collections", { title: unique("Brand") })
  const categoryPath = `/admin/product-categories/${category.id}`
  const brandPath = `/admin/collections/${collection.id}`

  await admin.post(`${categoryPath}/products`, { add: [product.id] })
  await comesToShow(product, { category: { name: category.name } })
  await admin.post(`${brandPath}/products`, { add: [product.id] })
  await comesToShow(product, { brand: { name: collection.title } })

  await admin.post(categoryPath, { name: "Drones" })
  await admin.post(brandPath, { title: "Nokia" })
  await comesToShow(product, { category: { name: "Drones" }, brand: { name: "Nokia" } })

  await admin.post(categoryPath, { is_active: false })
  await admin.delete(brandPath)
  await comesToShow(product, { category: null, brand: null })
})

test("a sale shows the earlier price, and follows its prices and its deletion", async () => {
  const product = await admin.createProduct({ price: 1000 })
  const price = { variant_id: product.variants[0].id, currency_code: "pkr" }
  const sale = { title: "Sale", description: "Sale", type: "sale", status: "active" }

  const { price_list } = await admin.post("/admin/price-lists", {
    ...sale,
    prices: [{ ...price, amount: 800 }],
  })
  await comesToShow(product, { variants: [{ price: 800, earlier_price: 1000 }] })
  expect((await checkout(store, [line(product.variants[0])])).body.order.total).toBe(1050)

  const path = `/admin/price-lists/${price_list.id}`
  await admin.post(`${path}/products`, { remove: [product.id] })
  await comesToShow(product, { price: 1000 })
  await admin.post(`${path}/prices/batch`, { create: [{ ...price, amount: 700 }] })
  await comesToShow(product, { price: 700 })

  await admin.delete(path)
  await comesToShow(product, { variants: [{ price: 1000, earlier_price: null }] })
})

test("a sale starts and ends by its dates, which emit no event", async () => {
  const [starting, ending] = await admin.createProducts([{ price: 1000 }, { price: 1000 }])
  const soon = new Date(Date.now() + 4000)
  const sale = (product, dates) =>
    admin.post("/admin/price-lists", {
      ...{ title: "Sale", description: "Sale", type: "sale", status: "active" },
      ...dates,
      prices: [{ variant_id: product.variants[0].id, currency_code: "pkr", amount: 600 }],
    })

  await sale(ending, { ends_at: soon })
  await sale(starting, { starts_at: soon })

  await comesToShow(starting, { price: 600 })
  await comesToShow(ending, { price: 1000 })
})

test("orders are taken after a save whose row another server keeps from being written", async () => {
  const product = await admin.createProduct({ variants: [{ price: 1000 }] })
  const [variant] = product.variants
  const other = new Client(clusterUrl(folder).href)
  await other.connect()
  await other.query("select pg_advisory_lock(hashtext('catalog-writer'))")
  const changes = [{ variant_id: variant.id, price: { from: 1000, to: 1100 } }]
  const saved = admin.post("/admin/price-sheets/prices", { changes })
  try {
    const waiters = "select from pg_locks where locktype = 'advisory' and not granted"
    await eventually("the writer waits", async () => (await other.query(waiters)).rows.length > 0)
    expect((await checkout(store, [line(variant)])).status).toBe(200)
  } finally {
    await other.end()
  }
  await saved
  await comesToShow(product, { price: 1100 })
})

test("a price whose note is cut off from the database is shown all the same", async () => {
  const product = await admin.createProduct()
  const mend = async () => void (await sql("drop function if exists cut_note cascade"))
  onTestFinished(mend)
  await sql(`drop sequence if exists cut_notes; create sequence cut_notes;
    create function cut_note() returns trigger language plpgsql as $$ begin
      perform nextval('cut_notes'), pg_terminate_backend(pg_backend_pid()); return null; end $$;
    create trigger cut_note before insert on catalog_change execute function cut_note()`)

  await admin.setPrice(product, product.variants[0], 1500)
  await expect.poll(() => sql("select from cut_notes where is_called")).toHaveLength(1)
  await mend()

  await comesToShow(product, { price: 1500 })
})

test("a long queue is claimed in one pass, though PostgreSQL last saw it empty", async () => {
  const NOTES = 2000
  const database = knex({
    client: "pg",
    connection: clusterUrl(folder).href,
    pool: { min: 1, max: 1 },
  })
  onTestFinished(() => database.destroy())
  const notes = `insert into catalog_change (kind, subject_id)
    select 'variant', number from generate_series(1, ${NOTES}) as number`
  await database.raw("create temporary table catalog_change (like catalog_change including all)")
  for (const step of [notes, "delete from catalog_change", "analyze catalog_change", notes])
    await database.raw(step)

  await database.transaction(async (transaction) => {
    expect(await claimCauses(transaction)).toHaveLength(1000)
    const { rows } = await transaction.raw(`select seq_tup_read + idx_tup_fetch as read
      from pg_stat_xact_all_tables where relid = 'catalog_change'::regclass`)
    expect(Number(rows[0].read)).toBeLessThan(4 * NOTES)
  })
})
