import { randomUUID } from "node:crypto"
import { expect, onTestFinished, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { deskOf, done } from "../support/desk"
import { line } from "../support/orders"
import { cameraPhoto, formWith } from "../support/pictures"
import { watchQueries } from "../support/queries"

const CHECKOUT_BUDGET = 40

const STAFF_BUDGETS = {
  confirm: 44,
  dispatch: 34,
  deliver: 30,
  pay: 29,
  counterSale: 96,
  price: 51,
  product: 34,
}

/** Makes every row of the read model look changed. */
const setDigests = (value: string) =>
  inDatabase(
    process.env.TEST_SHOP_FOLDER!,
    `with changed as (update catalog_product set digest = ${value})
     update catalog_state set version = gen_random_uuid()`,
  )

const admin = await signInAsOwner()

/** Any request waits for the read model's row of the last save, and this one's statements aren't counted. */
const untilShown = () => admin.store.get("/store/carousel")

const phone = () => ({
  brand: "samsung",
  variants: ["4GB", "6GB", "8GB"].map((RAM) => ({ price: 50_000, options: { RAM } })),
})

test("a list, a search, a product and a checkout make as few queries in a larger catalogue", async () => {
  const [first] = await admin.createProducts([phone()])
  await using queries = await watchQueries(process.env.TEST_SHOP_FOLDER!)

  const countsFor = async (products, limit: number) => ({
    list: await queries.during(() => admin.store.get(`/store/catalog?limit=${limit}&ram=6GB`)),
    search: await queries.during(() => admin.store.get(`/store/catalog?limit=${limit}&q=samsung`)),
    product: await queries.during(() => admin.store.get(`/store/catalog/${first.handle}`)),
    checkout: await queries.during(() =>
      admin.store.post("/store/chat-checkout", {
        key: randomUUID(),
        channel: "whatsapp",
        items: products.map(({ variants }) => ({ variant_id: variants[0].id, quantity: 1 })),
      }),
    ),
  })

  const before = await countsFor([first], 1)
  const more = await admin.createProducts(Array.from({ length: 40 }, phone))
  const after = await countsFor(more.slice(0, 10), 100)

  expect(before).toMatchObject({ list: 0, search: 0, product: 0 })
  expect(before.checkout).toBeGreaterThan(0)
  expect(before.checkout).toBeLessThanOrEqual(CHECKOUT_BUDGET)
  expect(after).toEqual(before)

  const afterChange = (limit: number) =>
    queries.during(async () => {
      await setDigests("digest || '+'")
      await admin.store.get(`/store/catalog?limit=${limit}`)
    })
  onTestFinished(async () => void (await setDigests("rtrim(digest, '+')")))
  const one = await afterChange(1)
  expect(one).toBeGreaterThan(0)
  expect(await afterChange(40)).toBe(one)
})

test("memory keeps no product whose row has changed, or that only a feed has read", async () => {
  const upload = formWith("files", ["photo.jpg", await cameraPhoto()])
  const images = [{ url: (await admin.post("/admin/uploads", upload)).files[0].url }]
  const [product] = await admin.createProducts([{ ...phone(), images }])
  await using queries = await watchQueries(process.env.TEST_SHOP_FOLDER!)
  onTestFinished(async () => void (await setDigests("rtrim(digest, '+')")))
  const show = () => admin.store.get(`/store/catalog/${product.handle}`)
  const change = async (digest: string) => {
    await setDigests(digest)
    expect((await admin.store.get("/store/catalog?brand=none")).products).toEqual([])
  }

  const whenShown = await queries.during(show, show)
  const whenChangedBack = await queries.during(show, async () => {
    await change("digest || '+'")
    await change("rtrim(digest, '+')")
  })
  const whenInFeed = await queries.during(show, async () => {
    await change("digest || '+'")
    const feed = await fetch(`${process.env.TEST_SHOP_URL}/feeds/meta.csv`)
    expect(await feed.text()).toContain(product.handle)
  })

  expect([whenShown, whenChangedBack, whenInFeed]).toEqual([0, 1, 1])
})

test("a hundred requests for one cold page read its data once", async () => {
  await using queries = await watchQueries(process.env.TEST_SHOP_FOLDER!)
  const visits = (length: number) => () => {
    // A product that is there is read from memory, which the database's log wouldn't show.
    const path = `/products/${randomUUID()}`
    return Promise.all(
      Array.from({ length }, () => expect(admin.store.get(path)).rejects.toThrow(": 404")),
    )
  }

  const reads = async () => [await queries.during(visits(1)), await queries.during(visits(100))]

  // An earlier test's change may reach the cache amid the visits, which rightly reads it again.
  await expect.poll(reads).toEqual([1, 1])
})

test("each of the staff's writes stays within its statements", async () => {
  const desk = deskOf(admin)
  const variant = await desk.stocked(100)
  const items = [line(variant)]
  const orders = [await desk.place(items), await desk.place(items), await desk.place(items)]
  await using queries = await watchQueries(process.env.TEST_SHOP_FOLDER!)
  let [turn, price] = [0, 1000]
  const onEach = (write) =>
    queries.during(async () => done(await write(orders[turn++ % orders.length])))
  const path = `/admin/catalog/${variant.product.id}`
  let product

  const counts = {
    confirm: await onEach((order) => desk.step(order, "confirmed")),
    dispatch: await onEach((order) => desk.step(order, "dispatched")),
    deliver: await onEach((order) => desk.step(order, "delivered")),
    pay: await onEach((order) => desk.pay(order, order.total)),
    counterSale: await onEach(() => desk.enter({ items, counter: { method: "cash" } })),
    price: await queries.during(async () => {
      await admin.post("/admin/price-sheets/prices", {
        changes: [{ variant_id: variant.id, price: { from: price, to: ++price } }],
      })
      await untilShown()
    }),
    product: await queries.during(async () => {
      product ??= (await admin.get(path)).product
      const variants = [{ ...product.variants[0], price: ++price }]
      product = (await admin.post(path, { ...product, description: `Now ${price}`, variants }))
        .product
      await untilShown()
    }),
  }

  for (const [write, count] of Object.entries(counts)) {
    expect(count, write).toBeGreaterThan(0)
    expect(count, write).toBeLessThanOrEqual(STAFF_BUDGETS[write])
  }
})
