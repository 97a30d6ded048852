import { randomUUID } from "node:crypto"
import { unique, type Admin } from "./admin"
import { booksOf, bought, kept, usedPhone } from "./books"
import { deskOf, done, historyOf, newImei } from "./desk"
import { checkout, line } from "./orders"
import { newProduct, productForms } from "./product-forms"

/**
 * Each kind of write to stock or money. Calling one prepares its data, and gives a `send` that
 * repeats the very same request, and a `state` of all that the write must leave right.
 */
export function writesOf(admin: Admin) {
  const desk = deskOf(admin)
  const forms = productForms(admin)
  const books = booksOf(admin)
  const SENT = ["confirmed", "dispatched"]
  const DELIVERED = [...SENT, "delivered"]

  async function stateOf(phone, order) {
    const { status, total, paid, balance, payments, items } = await desk.read(order)
    return {
      ...{ status, total, paid, balance },
      payments: payments.map(({ amount }) => amount),
      imeis: items[0].imeis.length,
      level: await phone.level(),
      history: await phone.history(),
    }
  }

  /** On an order for 2 of 10 phones at Rs. 1,000, that has taken these steps and been paid so much. */
  const onOrder = (steps: string[], paid: number, write) => async () => {
    const phone = await desk.stocked(10)
    let order = await desk.read(await desk.place([line(phone, 2)]))
    order = await desk.advance(order, ...steps)
    if (paid) order = done(await desk.pay(order, paid))
    const given = { key: randomUUID(), imeis: { [order.items[0].id]: [newImei()] } }
    return { send: () => write(order, given), state: () => stateOf(phone, order) }
  }

  const newOrder = (write) => async () => {
    const phone = await desk.stocked(10)
    const given = { key: randomUUID(), customer: { name: randomUUID() }, imei: newImei() }
    async function state() {
      const { orders } = await desk.list({ q: given.customer.name })
      return Promise.all(orders.map((order) => stateOf(phone, order)))
    }
    return { send: () => write(phone, given), state }
  }

  const onProduct = (write) => async () => {
    const product = await forms.create({}, [
      { price: 1000, stock: 4, options: { Storage: "128GB" } },
    ])
    const [first] = product.variants
    const variants = [
      { ...first, price: 1100, stock: 6 },
      { ...first, id: undefined, stock_shown: undefined, stock: 3, options: { Storage: "256GB" } },
    ]
    async function state() {
      const { variants } = await forms.read(product)
      return Promise.all(
        variants.map(async (v) => [v.price, v.stock, await historyOf(admin, v.id)]),
      )
    }
    return { send: () => write(product, variants), state }
  }

  /** On a purchase of 5 phones at Rs. 700, of which one is sold. */
  const onPurchase = (write) => async () => {
    const [phone, supplier] = [await desk.stocked(0), unique("Supplier")]
    const purchase = kept(await books.buy([bought(phone, 5, 700)], { supplier }))
    done(await desk.enter({ items: [line(phone)], counter: { method: "cash" } }))
    const [given, { expected }] = [{ key: randomUUID() }, await books.cash()]
    const state = async () => ({
      stock: await books.stock(phone),
      history: await phone.history(),
      owed: await books.owed(supplier),
      cost: (await books.salesOf(phone)).cost,
      cash: (await books.cash()).expected - expected,
    })
    return { send: () => write({ phone, supplier, purchase }, given), state }
  }

  async function made(title: string) {
    const { products } = await admin.get(`/admin/products?q=${title}&fields=variants.prices.amount`)
    const variants = products.flatMap((product) => product.variants)
    return Promise.all(
      variants.map(async (v) => [v.prices[0].amount, await historyOf(admin, v.id)]),
    )
  }

  const inDashboard = (order, part: string, body = {}) =>
    admin.send("POST", `/admin/orders/${order.id}/${part}`, body)

  return {
    checkout: newOrder((phone, { imei, ...given }) => checkout(admin.store, [line(phone)], given)),
    "counter sale": newOrder((phone, { imei, ...given }) =>
      desk.enter({
        ...{ ...given, items: [line(phone, 2)], discount: 300 },
        counter: { method: "cash", imeis: { [phone.id]: [imei] } },
      }),
    ),
    confirmation: onOrder([], 0, (order) => desk.step(order, "confirmed")),
    edit: onOrder(["confirmed"], 0, (order) =>
      desk.edit(order, { items: [{ id: order.items[0].id, quantity: 5 }] }),
    ),
    dispatch: onOrder(["confirmed"], 0, (order, { imeis }) =>
      desk.step(order, "dispatched", { imeis }),
    ),
    delivery: onOrder(SENT, 0, (order) => desk.step(order, "delivered")),
    cancellation: onOrder(SENT, 0, (order) => desk.step(order, "cancelled")),
    "loss of a parcel": onOrder(SENT, 0, (order) => desk.step(order, "cancelled", { lost: true })),
    payment: onOrder([], 0, (order, { key }) => desk.pay(order, 700, { key })),
    refund: onOrder([], 700, (order, { key }) => desk.refund(order, 200, { key, goodwill: true })),
    adjustment: onOrder([], 0, (order, { key }) => desk.adjust(order, "fee", 90, { key })),
    return: onOrder(DELIVERED, 2250, (order, { key }) =>
      desk.takeBack(order, {
        key,
        line_id: order.items[0].id,
        quantity: 1,
        refund: 900,
        keep: 100,
      }),
    ),
    correction: onOrder(SENT, 0, (order, { imeis }) =>
      desk.correct(order, { imeis, tracking_number: order.id }),
    ),
    "undoing of a payment": onOrder([], 700, (order, { key }) =>
      desk.undo(order, { key, entry: order.payments[0].id }),
    ),
    "undoing of a dispatch": onOrder(SENT, 0, (order, { key }) =>
      desk.undo(order, { key, step: "dispatched" }),
    ),
    plan: onOrder([], 0, (order, { key }) =>
      books.plan(order, [["2999-01-01", 2550]], { key, fee: 300 }),
    ),
    purchase: onPurchase(({ phone, supplier }, given) =>
      books.buy([bought(phone, 2, 900)], {
        ...given,
        supplier,
        payment: { method: "cash", amount: 500 },
      }),
    ),
    "purchase's correction": onPurchase(({ purchase }, given) =>
      books.correct(purchase, { quantity: 4, unit_cost: 650 }, given),
    ),
    "return to a supplier": onPurchase(({ purchase }, given) => books.sendBack(purchase, 2, given)),
    "payment to a supplier": onPurchase(({ supplier }, given) =>
      books.enter("payment", 500, { ...given, supplier, method: "cash" }),
    ),
    count: onPurchase(({ phone }, given) => books.count(phone, 4, 3, given)),
    "new cost": onPurchase(({ phone }, given) => books.setCost(phone, 600, given)),
    "trade-in": async () => {
      const phone = await desk.stocked(1, 50_000)
      const order = await desk.place([line(phone)])
      const used = usedPhone({ key: randomUUID(), title: randomUUID(), order_id: order.id })
      return {
        send: () => books.buyUsed(used),
        state: async () => [await stateOf(phone, order), await made(used.title)],
      }
    },
    "fulfilment in the dashboard": onOrder(["confirmed"], 0, (order) =>
      inDashboard(order, "fulfillments", {
        items: [{ id: order.items[0].id, quantity: 2 }],
        location_id: admin.shop.default_location_id,
      }),
    ),
    "product's edit": onProduct((product, variants) => forms.attempt(product, { variants })),
    "new price in the dashboard": onProduct((product) =>
      admin.send("POST", `/admin/products/${product.id}/variants/batch`, {
        update: [{ id: product.variants[0].id, prices: [{ currency_code: "pkr", amount: 1100 }] }],
      }),
    ),
    "new product in the dashboard": async () => {
      const title = randomUUID()
      const variant = { title: "128GB", options: { Storage: "128GB" } }
      const body = {
        title,
        options: [{ title: "Storage", values: ["128GB"] }],
        variants: [{ ...variant, prices: [{ currency_code: "pkr", amount: 1000 }] }],
      }
      return { send: () => admin.send("POST", "/admin/products", body), state: () => made(title) }
    },
    "new product": async () => {
      const variants = ["128GB", "256GB"].map((Storage) => ({ stock: 2, options: { Storage } }))
      const form = newProduct({}, variants)
      return {
        send: () => admin.send("POST", "/admin/catalog", form),
        state: () => made(form.title),
      }
    },
  }
}
