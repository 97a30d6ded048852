import { afterEach, expect, test } from "vitest"
import { newCustomer } from "../support/accounts"
import { signInAsOwner, unique } from "../support/admin"
import { ownAddress } from "../support/api"
import { deskOf, done, said } from "../support/desk"
import { checkout, line, readyCart } from "../support/orders"
import { promotionsOn } from "../support/promotions"
import { SMALL_RATES } from "../support/rates"

const admin = await signInAsOwner()
const desk = deskOf(admin)
const promotions = promotionsOn(admin)
afterEach(promotions.removeAll)

const phone = await admin.createProduct({ price: 45_999 })
const items = [line(phone.variants[0])]

const quoteOf = async (more = {}, store = admin.store) =>
  (await store.post("/store/chat-checkout/quote", { items, ...more })).quote
const usesOf = async ({ id }) => (await admin.get(`/admin/promotions/${id}`)).promotion.used

test("7.5% of Rs. 45,999 is Rs. 3,450, from the quote to the refund", async () => {
  const { code } = await promotions.add(phone, { value: 7.5 })
  const money = { subtotal: 45_999, discount: 3450, discount_label: `Code ${code}`, total: 42_799 }

  expect(await quoteOf({ code: ` ${code.toLowerCase()} ` })).toMatchObject({
    ...money,
    code_problem: null,
  })
  const { body } = await checkout(admin.store, items, {
    code: code.toLowerCase(),
    expected_total: 42_799,
  })
  expect(body.message).toMatch(new RegExp(`Code ${code}\\): Rs. 3,450.*Rs. 42,799`, "s"))
  expect(await desk.page(body.order)).toMatchObject(money)

  const order = await desk.advance(body.order, "confirmed", "dispatched", "delivered")
  expect(order).toMatchObject({ ...money, promotion: { code, discount: 3450 } })
  expect((await admin.get(`/admin/orders/${order.id}`)).order.total).toBe(42_799)
  done(await desk.pay(order, 42_799))
  const returned = done(
    await desk.takeBack(order, { line_id: order.items[0].id, quantity: 1, refund: 0 }),
  )
  expect(returned.balance).toBe(-42_549)
  expect(done(await desk.refund(order, 42_549))).toMatchObject({ balance: 0, total: 250 })
})

test("a code that takes nothing off says why, and makes no order", async () => {
  const other = await admin.createProduct()
  const campaign = (more) => ({
    campaign: { name: unique("Eid"), campaign_identifier: unique("eid"), ...more },
  })
  const codeOf = async (product, more?) => (await promotions.add(product, { value: 10 }, more)).code
  const cases = [
    ["NOSUCHCODE", "code_unknown"],
    [await codeOf(phone, { status: "draft" }), "code_unknown"],
    [await codeOf(phone, campaign({ starts_at: "2099-01-01" })), "code_unknown"],
    [await codeOf(phone, { status: "inactive" }), "code_expired"],
    [await codeOf(phone, campaign({ ends_at: "2020-01-01" })), "code_expired"],
    [
      await codeOf(
        phone,
        campaign({ budget: { type: "use_by_attribute", attribute: "customer_id", limit: 1 } }),
      ),
      "code_needs_account",
    ],
    [
      await codeOf(
        phone,
        campaign({ budget: { type: "spend", currency_code: "pkr", limit: 100 } }),
      ),
      "code_not_applicable",
    ],
    [await codeOf(other), "code_not_applicable"],
  ]
  for (const [code, why] of cases) {
    expect(await quoteOf({ code })).toMatchObject({
      discount: 0,
      total: 46_249,
      code_problem: { code: why },
    })
    expect(await checkout(admin.store, items, { code })).toMatchObject({
      status: 409,
      body: { code: why },
    })
  }
})

test("only a confirmed order uses a code, the last use goes to one order, and cancelling gives it back", async () => {
  const promotion = await promotions.add(phone, { value: 10 }, { limit: 1 })
  const { code } = promotion
  const orders = await Promise.all([1, 2, 3].map(() => desk.place(items, { code })))
  expect(await usesOf(promotion)).toBe(0)

  const answers = await Promise.all(orders.map((order) => desk.step(order, "confirmed")))

  const { 200: [won, another] = [], 409: lost } = Object.groupBy(answers, ({ status }) => status)
  expect([another, await usesOf(promotion)]).toEqual([undefined, 1])
  expect(lost.map(({ body }) => body.code)).toEqual(["code_used_up", "code_used_up"])
  expect((await quoteOf({ code })).code_problem.message).toBe("This code is used up.")

  const [second, third] = orders.filter(({ id }) => id !== won.body.order.id)
  expect(done(await desk.edit(third, { promotions: false }))).toMatchObject({
    discount: 0,
    promotion: null,
  })
  await desk.advance(third, "confirmed")
  await desk.advance(won.body.order, "cancelled")
  expect(await usesOf(promotion)).toBe(0)
  await admin.post(`/admin/draft-orders/${second.id}/convert-to-order`)
  expect(await usesOf(promotion)).toBe(1)
  await admin.post(`/admin/orders/${second.id}/cancel`)
  expect(await usesOf(promotion)).toBe(0)
})

test("an automatic promotion and a code apply at the desk, beside a discount by hand, and follow an edit", async () => {
  await promotions.add(phone, { type: "fixed", value: 999 }, { is_automatic: true })
  const { code } = await promotions.add(phone, { value: 10 })
  expect(await quoteOf()).toMatchObject({ discount: 999, takes_code: true })
  const { discount } = await quoteOf({ code })
  const sale = { items, code, discount: 100, discount_label: "Regular", pickup: true }

  expect(said(await desk.enter({ ...sale, expected_total: 45_899 }))).toMatch(
    /^409 The total has changed/,
  )
  const order = done(await desk.enter(sale))
  expect(order).toMatchObject({
    discount: discount + 100,
    promotion: { code, discount, other_label: "Regular" },
  })

  const doubled = done(await desk.edit(order, { items: [{ id: order.items[0].id, quantity: 2 }] }))
  const twice = await quoteOf({ code, items: [line(phone.variants[0], 2)] })
  expect(doubled).toMatchObject({ discount: twice.discount + 100, total: 91_898 - twice.discount })
  expect(done(await desk.edit(order, { code: null }))).toMatchObject({
    discount: 1099,
    promotion: { code: null },
  })
  expect(said(await desk.edit(order, { code: "NOSUCHCODE" }))).toContain("We don't know this code.")
})

test("a code for free delivery takes off that charge alone", async () => {
  const { code } = await promotions.add(phone, {
    value: 100,
    target_type: "shipping_methods",
    target_rules: [],
  })
  const money = { discount: 0, delivery_charge: 0, total: 45_999 }

  expect(await quoteOf({ code })).toMatchObject({ ...money, delivery_discount: 250 })
  expect(await desk.advance(await desk.place(items, { code }), "confirmed")).toMatchObject(money)
})

test("a promotion can be kept to carts, which take its code in any letter case and in whole rupees", async () => {
  const { id, code } = await promotions.add(phone, { value: 7.5 })
  await admin.post(`/admin/promotion-scopes/${id}`, { carts_only: true })

  expect(await quoteOf({ code })).toMatchObject({
    takes_code: false,
    code_problem: { code: "code_unknown" },
  })
  await admin.withSettings({ cart_checkout: true }, async () => {
    const complete = await readyCart(admin.store, items, { promo_codes: [code.toLowerCase()] })
    const { order } = (await complete()).body
    expect([order.total, (await desk.read(order)).total]).toEqual([42_799, 42_799])
  })
})

test("a group's prices and promotions reach its customer's chat order, and nobody else's", async () => {
  const { id, api } = await newCustomer(admin.store)
  const { customer_group: group } = await admin.post("/admin/customer-groups", {
    name: unique("Dealers"),
  })
  await admin.post(`/admin/customer-groups/${group.id}/customers`, { add: [id] })
  await admin.post("/admin/price-lists", {
    ...{ title: "Dealers", description: "Dealers", status: "active", type: "override" },
    rules: { "customer.groups.id": [group.id] },
    prices: [{ variant_id: phone.variants[0].id, currency_code: "pkr", amount: 40_000 }],
  })
  const rules = [{ attribute: "customer.groups.id", operator: "in", values: [group.id] }]
  await promotions.add(phone, { value: 1 }, { is_automatic: true, rules })

  const order = done(await checkout(api, items, { expected_total: 39_850 }))

  expect(await desk.read(order)).toMatchObject({ subtotal: 40_000, discount: 400 })
  expect(await quoteOf()).toMatchObject({ subtotal: 45_999, discount: 0 })
})

test("guessing is limited, and asking again with one code is no new guess", async () => {
  const { store } = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
  const guesser = store.with(ownAddress())
  const [{ variants }] = (await store.get("/store/products?limit=1")).products
  const guess = async (code?) =>
    (await guesser.send("POST", "/store/chat-checkout/quote", { items: [line(variants[0])], code }))
      .status

  for (let made = 0; made < SMALL_RATES.codes; made++)
    expect([await guess(`A${made}`), await guess(`a${made}`)]).toEqual([200, 200])

  expect([await guess("ANOTHER"), await guess()]).toEqual([429, 200])
})
