import { randomUUID } from "node:crypto"
import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { watchQueries } from "../support/queries"

const CHECKOUT_BUDGET = 60

const admin = await signInAsOwner()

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

  expect(before).toMatchObject({ list: 1, search: 1, product: 1 })
  expect(before.checkout).toBeGreaterThan(0)
  expect(before.checkout).toBeLessThanOrEqual(CHECKOUT_BUDGET)
  expect(after).toEqual(before)
})

test("a hundred requests for one cold page read the catalogue once", async () => {
  await using queries = await watchQueries(process.env.TEST_SHOP_FOLDER!)
  const visits = (length: number) => () => {
    const path = `/phones/new/samsung?unseen=${randomUUID()}`
    return Promise.all(Array.from({ length }, () => admin.store.get(path)))
  }

  expect([await queries.during(visits(1)), await queries.during(visits(100))]).toEqual([1, 1])
})
