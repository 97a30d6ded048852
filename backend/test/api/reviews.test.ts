import { expect, test } from "vitest"
import { newCustomer } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { deskOf, done, said } from "../support/desk"
import { checkout, line, tokenOf } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)
const { store } = admin

const pathOf = (order) => `/store/chat-orders/${tokenOf(order)}/reviews`
const review = (order, { handle }, more = {}) =>
  store.send("POST", pathOf(order), { handle, rating: 5, ...more })
const reviewsOf = ({ handle }, query = "") => store.get(`/store/reviews?product=${handle}${query}`)
const ratingOf = async ({ handle }) => (await store.get(`/store/catalog/${handle}`)).product.rating
const sell = async (product) =>
  done(await desk.enter({ items: [line(product.variants[0])], counter: { method: "cash" } }))

test("only an order that delivered the product reviews it, and only once", async () => {
  const [phone, other] = await admin.createProducts([{}, {}])
  const order = await desk.place([line(phone.variants[0])], { customer: { address: "G-9" } })
  for (const status of ["confirmed", "dispatched", "delivered"]) {
    expect((await review(order, phone)).status, `before it is ${status}`).toBe(409)
    expect(await store.get(pathOf(order))).toEqual({ products: [] })
    done(await desk.step(order, status))
  }
  expect((await review(order, other)).body).toMatchObject({ code: "not_delivered" })
  expect((await review({ url: "0".repeat(32) }, phone)).status).toBe(404)

  const answers = await Promise.all([1, 2, 3].map(() => review(order, phone)))
  expect(answers.map(({ body }) => body.code).sort()).toEqual([
    "already_reviewed",
    "already_reviewed",
    undefined,
  ])
  expect((await store.get(pathOf(order))).products).toMatchObject([
    { handle: phone.handle, review: { rating: 5 } },
  ])
  expect(await reviewsOf(other)).toEqual({ reviews: [], count: 0, average: null })
  expect(await ratingOf(other)).toBeUndefined()
})

test("a review tells nothing of its order, and a hidden one counts for nothing", async () => {
  const phone = await admin.createProduct()
  const written = []
  for (const more of [
    { rating: 5, name: " \u200f", text: "" },
    { rating: 4 },
    { rating: 1, name: "Ali\nKhan", text: " Rude\r\nwords " },
  ]) {
    written.push((await review(await sell(phone), phone, more)).body.review)
  }
  expect(written[0]).toEqual({
    id: expect.any(String),
    rating: 5,
    text: null,
    name: null,
    answer: null,
    created_at: expect.any(String),
  })
  expect(written[2]).toMatchObject({ name: "Ali Khan", text: "Rude\nwords" })
  expect(await reviewsOf(phone, "&limit=2&offset=1")).toEqual({
    reviews: [written[1], written[0]],
    count: 3,
    average: 3.3,
  })

  await admin.post(`/admin/reviews/${written[1].id}`, { answer: "Thank you" })
  await admin.post(`/admin/reviews/${written[2].id}`, { hidden: true })
  expect(await reviewsOf(phone)).toMatchObject({
    reviews: [{ answer: "Thank you" }, { rating: 5 }],
    count: 2,
    average: 4.5,
  })
  expect(await ratingOf(phone)).toEqual({ average: 4.5, count: 2 })
  expect((await admin.get("/admin/reviews?limit=1")).reviews).toMatchObject([
    { hidden: true, product_title: phone.title },
  ])
})

test("reviews follow a product to its new handle, and don't show while it is hidden", async () => {
  const phone = await admin.createProduct()
  const order = await sell(phone)
  const handle = `new-${phone.handle}`
  await admin.post(`/admin/products/${phone.id}`, { handle })
  await expect.poll(async () => (await store.get(pathOf(order))).products[0].handle).toBe(handle)
  expect((await review(order, phone)).status).toBe(200)
  expect((await review(order, { handle })).status).toBe(409)

  await admin.post(`/admin/products/${phone.id}`, { status: "draft" })
  await expect
    .poll(async () => (await store.send("GET", `/store/reviews?product=${handle}`)).status)
    .toBe(404)
})

test("deleting an account takes its name off its reviews", async () => {
  const phone = await admin.createProduct()
  const { api, login } = await newCustomer(store)
  const order = done(
    await checkout(api, [line(phone.variants[0])], { customer: { address: "G-9" } }),
  )
  await desk.advance(order, "confirmed", "dispatched", "delivered")
  await review(order, phone, { name: "Ayesha", text: "Good" })

  expect((await api.send("DELETE", "/store/account", { password: login.password })).status).toBe(
    200,
  )
  expect((await reviewsOf(phone)).reviews).toMatchObject([{ name: null, text: "Good" }])
})

test.each([
  [{ rating: 0 }, "rating: Must be a whole number from 1 to 5."],
  [{ rating: 4.5 }, "rating: Must be a whole number from 1 to 5."],
  [{ text: "x".repeat(1001) }, "text: Must be at most 1000 characters."],
  [{ name: "x".repeat(61) }, "name: Must be at most 60 characters."],
])("a review that is out of bounds is refused: case %#", async (more, message) => {
  expect(said(await review({ url: "0".repeat(32) }, { handle: "any" }, more))).toBe(
    `400 ${message}`,
  )
})
