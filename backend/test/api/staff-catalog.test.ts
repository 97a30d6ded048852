import { expect, test } from "vitest"
import { newMember } from "../support/accounts"
import { signInAsOwner, unique } from "../support/admin"
import { eventually } from "../support/api"
import { inDatabase } from "../support/database"
import { newProduct, productForms } from "../support/product-forms"

const admin = await signInAsOwner()
const { create, save, inShop } = productForms(admin)

test("staff find what is hidden, low on stock or without a photo, newest first", async () => {
  const word = unique("").trim()
  const images = ["/static/a.webp"]
  const make = (name, fields, variants?) =>
    create({ title: `${name} ${word}`, images, ...fields }, variants)
  const list = (query = "") => admin.get(`/admin/catalog?q=${word}${query}`)
  const names = async (query) =>
    (await list(query)).products.map(({ title }) => title.split(" ")[0])

  const plenty = await make("Plenty", { brand: "oppo" }, [
    { color: "Red", stock: 6, price: 900 },
    { color: "Tan", stock: 7, price: 800 },
  ])
  await make("Used", {}, [{ condition: "used", stock: 1 }])
  await make("Low", { images: [] }, [
    { color: "Red", stock: 5 },
    { color: "Tan", stock: 50 },
  ])
  await make("Out", {}, [{ stock: 0 }])
  await make("Hidden", { hidden: true })
  await admin.createProduct({ title: `Unpriced ${word}`, price: 0 })
  await eventually("all are listed", async () => (await list()).count === 6)

  const { products, counts } = await list()
  expect(counts).toEqual({ all: 6, hidden: 2, low_stock: 2, no_photo: 2 })
  expect(await names("&concern=hidden")).toEqual(["Unpriced", "Hidden"])
  expect(await names("&concern=low_stock")).toEqual(["Out", "Low"])
  expect(await names("&concern=no_photo&limit=1&offset=1")).toEqual(["Low"])
  expect(products.slice(0, 3)).toMatchObject([
    { price: null, sold_out: false, concerns: ["hidden", "no_photo"] },
    { price: 1000, stock: null },
    { stock: 0, sold_out: true },
  ])
  expect(products.at(-1)).toEqual({
    id: plenty.id,
    handle: plenty.handle,
    title: plenty.title,
    brand: { handle: "oppo", name: "Oppo" },
    category: { handle: "gadget", name: "Gadgets" },
    image: images[0],
    price: 800,
    stock: 13,
    sold_out: false,
    concerns: [],
  })
  expect((await admin.store.get(`/store/catalog?q=${word}`)).count).toBe(4)

  await admin.delete(`/admin/products/${plenty.id}`)
  expect((await list()).count).toBe(5)
})

test("an assistant makes, finds, edits and deletes a product", async () => {
  const { api, id } = await newMember(admin, "assistant")

  const { product } = await api.post("/admin/catalog", newProduct())
  await api.post(`/admin/catalog/${product.id}`, { ...product, sold_out: true })
  const { products } = await api.get(`/admin/catalog?q=${product.title}`)
  await api.delete(`/admin/products/${product.id}`)

  await admin.delete(`/admin/team/${id}`)
  expect(products).toMatchObject([{ id: product.id, sold_out: true }])
  expect((await inShop(product)).status).toBe(404)
})

test("a save shows while a large catalogue is still being read again", async () => {
  const product = await create()
  const sql = (text) => inDatabase(process.env.TEST_SHOP_FOLDER!, text)
  await sql(`insert into catalog_change (kind, subject_id, background)
    select 'product', 'backlog-' || n, true from generate_series(1, 50000) n`)

  await save(product, { notes: "At once" })
  const { body } = await inShop(product)

  const left = await sql("delete from catalog_change where subject_id like 'backlog-%' returning 1")
  expect(body.product.notes).toBe("At once")
  expect(left.length).toBeGreaterThan(0)
})
