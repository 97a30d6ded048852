import { expect, onTestFinished, test } from "vitest"
import { bearer, newCustomer, newMember, signedIn, whoIs } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { DESK, deskOf, done, said } from "../support/desk"
import { line } from "../support/orders"
import { promotionsOn } from "../support/promotions"

const admin = await signInAsOwner()
const owner = deskOf(admin)
const phone = await owner.stocked(100, 100_000)
const cover = await owner.stocked(100, 1000)

async function newAssistant() {
  const member = await newMember(admin, "assistant")
  const acts = async () =>
    (await admin.get("/admin/assistant-acts?limit=100")).acts
      .filter(({ by }) => by === member.email)
      .reverse()
  return { ...member, desk: deskOf(admin, member.api), acts }
}
const limited = (assistants: object, work) => admin.withSettings({ assistants }, work)
const codeOf = ({ status, body }) => `${status} ${body.code}`

test("the owner is shown an assistant's discounts, refunds, undone payments, price cuts and exports", async () => {
  const { api, desk, acts } = await newAssistant()
  done(await desk.enter({ items: [line(phone)], counter: { method: "cash" } }))
  const sale = done(
    await desk.enter({ items: [{ ...line(phone), unit_price: 1 }], counter: { method: "cash" } }),
  )
  done(await desk.refund(sale, 1))
  const order = done(await desk.pay(await owner.place([line(cover)]), 500))
  done(await desk.undo(order, { entry: order.payments[0].id }))
  await api.get(`${DESK}/export?number=${sale.number}`)
  const cheap = await admin.createProduct({ price: 50_000 })
  await api.post(`/admin/products/${cheap.id}/variants/${cheap.variants[0].id}`, {
    prices: [{ currency_code: "pkr", amount: 5000 }],
  })

  await expect.poll(acts, { timeout: 30_000 }).toMatchObject([
    { kind: "discount", amount: 99_999, order_number: sale.number },
    { kind: "refund", amount: 1 },
    { kind: "payment_undone", amount: 500 },
    { kind: "export", subject: "orders" },
    { kind: "price_cut", percent: 90, subject: cheap.title },
  ])
})

test("the largest discount holds for the sum of all ways to give one", () =>
  limited({ max_discount: 5 }, async () => {
    const { api, desk } = await newAssistant()
    const tooMuch = "403 discount_too_large"
    expect(said(await desk.enter({ items: [line(phone)], discount: 5001 }))).toBe(
      "403 An assistant can take at most 5% off, which is Rs. 5,000 on this order. Ask an owner.",
    )
    // The dearer cover could be returned afterwards.
    expect(
      codeOf(
        await desk.enter({
          items: [
            { ...line(phone), unit_price: 1 },
            { ...line(cover), unit_price: 101_000 },
          ],
        }),
      ),
    ).toBe(tooMuch)

    const order = done(
      await desk.enter({ items: [{ ...line(phone, 2), unit_price: 97_000 }], discount: 4000 }),
    )
    const [{ id }] = order.items
    expect(codeOf(await desk.adjust(order, "discount", 1))).toBe(tooMuch)
    expect(
      codeOf(await desk.edit(order, { items: [{ id, quantity: 2, unit_price: 96_000 }] })),
    ).toBe(tooMuch)
    expect(codeOf(await desk.edit(order, { items: [{ id, quantity: 1 }] }))).toBe(tooMuch)

    await desk.advance(order, "confirmed", "dispatched", "delivered")
    done(await desk.pay(order, order.total))
    expect(codeOf(await desk.refund(order, 100, { goodwill: true }))).toBe(tooMuch)
    expect(
      codeOf(
        await api.send("POST", `/admin/orders/${order.id}/credit-lines`, {
          amount: -100,
          reference: "Gift",
          reference_id: order.id,
        }),
      ),
    ).toMatch(/^40[03]/)
    for (const path of [
      "order-edits",
      "draft-orders",
      "price-lists",
      "sales",
      "claims",
      "exchanges",
    ]) {
      expect(codeOf(await api.send("POST", `/admin/${path}`, {}))).toBe("403 owners_only")
    }
    expect(await desk.read(order)).toMatchObject({ total: order.total, balance: 0 })
  }))

test("the largest discount can't be got round by lowering the price, at once or in steps", () =>
  limited({ max_discount: 5 }, async () => {
    const { api } = await newAssistant()
    const product = await admin.createProduct({ price: 100_000 })
    const [{ id }] = product.variants
    const form = async () => (await api.get(`/admin/catalog/${product.id}`)).product
    const save = async (price: number) => {
      const shown = await form()
      return api.send("POST", `/admin/catalog/${product.id}`, {
        ...shown,
        variants: [{ ...shown.variants[0], price }],
      })
    }

    expect((await save(96_000)).status).toBe(200)
    expect(said(await save(94_000))).toMatch(/^403 .* to Rs. 95,000/)
    const prices = [{ currency_code: "pkr", amount: 1 }]
    expect(
      codeOf(await api.send("POST", `/admin/products/${product.id}/variants/${id}`, { prices })),
    ).toBe("403 discount_too_large")
    const { sheet } = await api.post("/admin/price-sheets/prices", {
      changes: [{ variant_id: id, price: { from: 96_000, to: 80_000 } }],
    })
    await expect
      .poll(async () => (await api.get(`/admin/price-sheets/${sheet.id}`)).sheet.rows[0].left)
      .toContain("Ask an owner")
    expect((await form()).variants[0].price).toBe(96_000)
  }))

test("what an owner or a promotion gave doesn't hold an assistant back", () =>
  limited({ max_discount: 0 }, async () => {
    const { desk, acts } = await newAssistant()
    const promotions = promotionsOn(admin)
    onTestFinished(promotions.removeAll)
    const { code } = await promotions.add(phone.product, { value: 20 })
    expect(
      done(await desk.enter({ items: [line(phone)], code, counter: { method: "cash" } })).total,
    ).toBe(80_000)

    const order = done(await owner.enter({ items: [line(phone, 2)], discount: 50_000 }))
    await desk.advance(order, "confirmed", "dispatched", "delivered")
    done(await desk.takeBack(order, { line_id: order.items[0].id, quantity: 1, refund: 0 }))
    await desk.advance(
      done(await owner.enter({ items: [line(phone)], discount: 50_000 })),
      "confirmed",
      "cancelled",
    )
    expect(await acts()).toEqual([])
  }))

test("refunds and exports can be kept for owners, in the dashboard too", () =>
  limited({ refunds: false, exports: false }, async () => {
    const { api, desk } = await newAssistant()
    const sale = done(await desk.enter({ items: [line(cover, 2)], counter: { method: "cash" } }))
    const { order } = await admin.get(
      `/admin/orders/${sale.id}?fields=*payment_collections.payments`,
    )
    const [payment] = order.payment_collections.flatMap(({ payments }) => payments)
    const back = { line_id: sale.items[0].id, quantity: 1 }

    const answers = [
      await desk.refund(sale, 100),
      await desk.undo(sale, { entry: sale.payments[0].id }),
      await desk.takeBack(sale, { ...back, refund: 1000 }),
      await api.send("POST", `/admin/payments/${payment.id}/refund`, { amount: 100 }),
      ...(await Promise.all(
        [`${DESK}/export`, "/admin/price-sheets/export", "/admin/private-files/a.csv"].map((path) =>
          api.send("GET", path),
        ),
      )),
      ...(await Promise.all(
        ["orders", "customers", "products"].map((kind) =>
          api.send("POST", `/admin/${kind}/export`, {}),
        ),
      )),
    ]
    expect(new Set(answers.map(codeOf))).toEqual(new Set(["403 owners_only"]))
    expect(await desk.read(sale)).toMatchObject({ paid: 2000, returns: 0 })

    done(await desk.takeBack(sale, { ...back, refund: 0 }))
    expect(done(await owner.refund(sale, 1000)).balance).toBe(0)
  }))

test("an owner's link gives a customer a new password, once, and is never made for staff", async () => {
  const { email } = await newCustomer(admin.store)
  const { url } = await admin.post("/admin/customer-resets", { email: email.toUpperCase() })
  const reset = () =>
    bearer(admin.store, url.split("/account/reset#token=")[1]).send(
      "POST",
      "/auth/customer/emailpass/update",
      { password: "second-password" },
    )
  expect([(await reset()).status, (await reset()).status]).toEqual([200, 401])
  expect(
    await whoIs(await signedIn(admin.store, { email, password: "second-password" })),
  ).toMatchObject({ email })

  const rows = await inDatabase(
    process.env.TEST_SHOP_FOLDER!,
    `select app_metadata from auth_identity i join provider_identity on auth_identity_id = i.id where entity_id = '${email}'`,
  )
  expect(rows[0].app_metadata.confirmation_waived).toBe(true)
  expect(
    (await admin.send("POST", "/admin/customer-resets", { email: (await newAssistant()).email }))
      .status,
  ).toBe(404)
})
