import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { eventually } from "../support/api"
import { tokenOf } from "../support/orders"
import { productForms, withVariant } from "../support/product-forms"

const admin = await signInAsOwner()
const { create, read, save, attempt, inShop, confirmOrder, dispatch } = productForms(admin)

const pageOf = async (order) =>
  (await admin.store.get(`/store/chat-orders/${tokenOf(order)}`)).order

test("a form opened before a sale never puts the unit back", async () => {
  const opened = await create({}, [{ stock: 5 }])
  await dispatch(await confirmOrder(opened.variants[0]))

  const recounted = await attempt(opened, withVariant(opened, 0, { stock: 8, price: 1 }))
  const repriced = await save(opened, withVariant(opened, 0, { price: 2 }))

  expect([recounted.status, recounted.body]).toMatchObject([
    409,
    {
      code: "stock_changed",
      message: "Stock changed while the form was open. It is now 4.",
      product: { variants: [{ stock: 4, price: 1000 }] },
    },
  ])
  expect(repriced.variants).toMatchObject([{ stock: 4, price: 2 }])
})

test("a recount that races a dispatch loses no sale", async () => {
  const product = await create({}, [{ stock: 50 }])

  for (let round = 0; round < 3; round++) {
    const order = await confirmOrder(product.variants[0])
    const opened = await read(product)
    const { stock } = opened.variants[0]
    const [{ status }] = await Promise.all([
      attempt(opened, withVariant(opened, 0, { stock: stock + 10 })),
      dispatch(order),
    ])

    expect([
      [200, stock + 9],
      [409, stock - 1],
    ]).toContainEqual([status, (await read(product)).variants[0].stock])
  }
})

test("counting can be turned on, off and on again", async () => {
  let product = await create()
  const offers = []

  for (const stock of [0, null, 2]) {
    product = await save(product, withVariant(product, 0, { stock }))
    const [{ available, stock_left }] = (await inShop(product)).body.product.variants
    offers.push([product.variants[0].stock, available, stock_left])
  }

  expect(offers).toEqual([
    [0, false, null],
    [null, true, null],
    [2, true, 2],
  ])
})

test("what a confirmed order holds stays until it is dispatched, and the order outlives it", async () => {
  const made = await create({}, [{ color: "Red", stock: 3, price: 700 }, { color: "Tan" }])
  const order = await confirmOrder(made.variants[0], 2)
  const product = await read(made)
  const held = "while 2 units are held for confirmed orders."

  const refusals = [
    await attempt(product, withVariant(product, 0, { stock: 1 })),
    await attempt(product, withVariant(product, 0, { stock: null })),
    await attempt(product, {
      variants: product.variants.slice(1),
      colors: product.colors.slice(1),
    }),
    await admin.send("DELETE", `/admin/products/${product.id}`),
  ]
  expect(product.variants[0].reserved).toBe(2)
  expect(refusals.map(({ body }) => body.message)).toEqual([
    `Red: Stock can't be less than 2 ${held}`,
    `Red: Stock has to be counted ${held}`,
    `Red: This can't be removed ${held} Mark it as sold out instead.`,
    `This product can't be deleted ${held} Dispatch or cancel first, or hide the product.`,
  ])

  await dispatch(order)
  const uncounted = await confirmOrder(product.variants[1])
  const before = await pageOf(order)
  await save(await read(made), {
    title: "Renamed",
    colors: product.colors.with(0, { ...product.colors[0], name: "Rose" }),
    ...withVariant(product, 0, { color: "Rose", price: 900 }),
  })
  expect(await pageOf(order)).toEqual(before)
  await admin.delete(`/admin/products/${product.id}`)

  expect((await inShop(product)).status).toBe(404)
  expect((await attempt(product)).status).toBe(404)
  expect(await pageOf(order)).toEqual(before)
  expect(before.items).toMatchObject([{ title: product.title, color: "Red", unit_price: 700 }])
  await dispatch(uncounted)
  expect((await pageOf(uncounted)).status).toBe("dispatched")
})

test("a used phone leaves the lists when it is sold, and its link says sold out", async () => {
  const { handle: category } = await admin.createCategory()
  const used = await create({ category }, [{ condition: "used", stock: 1 }])
  const fresh = await create({ category }, [{ stock: 0 }])
  const listed = () => admin.store.get(`/store/catalog?category=${category}`)
  expect((await listed()).count).toBe(2)

  await confirmOrder(used.variants[0])
  await eventually("it is sold out", async () => (await inShop(used)).body.product.sold_out)

  const { categories } = (await admin.store.get("/store/shop")).shop
  expect(await listed()).toMatchObject({
    products: [{ id: fresh.id }],
    facets: { condition: [{ value: "new", count: 1 }] },
  })
  expect(categories.find(({ handle }) => handle === category).product_count).toBe(1)
  expect((await admin.store.get(`/store/catalog?q=${used.title}`)).left_out).toEqual([
    used.title.split(" ").at(-1),
  ])
})
