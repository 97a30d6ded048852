// Every private value here has SECRET in it, or is one of two numbers.
import { afterAll, expect, test } from "vitest"
import { AUDIENCES } from "../../../src/api/access/routes"
import { newCustomer, newLogin, newMember } from "../support/accounts"
import { signInAsOwner, unique } from "../support/admin"
import { apiAt } from "../support/api"
import { booksOf, bought, kept, today, usedPhone } from "../support/books"
import { deskOf, done, newImei } from "../support/desk"
import { pathOf, readRoutes } from "../support/medusa-router"
import { checkout, line, readyCart, tokenOf } from "../support/orders"
import { priceSheets } from "../support/sheets"

const [STOCK, DEALERS_PRICE] = [73_519, 86_243]

const admin = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
const { store } = admin
const desk = deskOf(admin)
await admin.post("/admin/shop", { cart_checkout: true })
afterAll(() => admin.post("/admin/shop", { cart_checkout: false }))

const make = async (kind: string, body: object) =>
  Object.values(await admin.post(`/admin/${kind}`, body))[0]

const metadata = { note: "SECRET" }
const person = { first_name: "SECRET", last_name: "SECRET", phone: "SECRET", metadata }
const address = { ...person, address_1: "SECRET", country_code: "pk" }

const tag = await make("product-tags", { value: unique("Tag") })
const type = await make("product-types", { value: unique("Type") })
const category = await admin.createCategory()
const hidden = await make("product-categories", {
  name: unique("SECRET"),
  is_active: true,
  is_internal: true,
  parent_category_id: category.id,
})
const shared = {
  brand: "samsung",
  tags: [{ id: tag.id }],
  type_id: type.id,
  categories: [{ id: category.id }, { id: hidden.id }],
}
const [product, draft] = await admin.createProducts([
  { ...shared, variants: [{ price: 1000, stock: STOCK }] },
  {
    ...shared,
    title: "SECRET",
    status: "draft",
    variants: [{ price: 1, options: { SECRET: "SECRET" } }],
  },
])
const [variant] = product.variants
const [plain] = (await admin.createProduct()).variants

const guest = await make("customers", { ...person, email: newLogin().email })
await admin.post(`/admin/customers/${guest.id}/addresses`, address)
const group = await make("customer-groups", { name: unique("SECRET") })
await admin.post(`/admin/customer-groups/${group.id}/customers`, { add: [guest.id] })
await make("price-lists", {
  title: "SECRET",
  description: "SECRET",
  status: "active",
  rules: { "customer.groups.id": [group.id] },
  prices: [{ variant_id: variant.id, currency_code: "pkr", amount: DEALERS_PRICE }],
})

const holder = await newCustomer(store)
await holder.api.post("/store/customers/me", person)
const { customer } = await holder.api.post("/store/customers/me/addresses", address)
const details = { customer: { name: "SECRET", address: "SECRET", note: "SECRET" } }
const order = (await checkout(holder.api, [line(plain)], details)).body.order
await desk.advance(order, "confirmed")
const held = await readyCart(holder.api, [line(plain)], { shipping_address: address, metadata })

/** The other person's records, and public ones from which a relation might lead to them. */
const IDS = {
  addresses: [customer.addresses[0].id],
  carts: [held.cart.id],
  catalog: [product.handle, draft.handle],
  "chat-orders": [order.id],
  collections: [product.collection_id],
  currencies: ["pkr"],
  "line-items": [held.cart.items[0].id],
  orders: [order.id],
  "payment-collections": [held.payment_collection.id],
  "price-history": [variant.id, draft.variants[0].id],
  "product-categories": [category.id, hidden.id],
  "product-options": [product.options[0].id, draft.options[0].id],
  "product-tags": [tag.id],
  "product-types": [type.id],
  "product-variants": [variant.id, draft.variants[0].id],
  products: [product.id, draft.id],
  regions: [admin.shop.default_region_id],
}

/** Relations that no route allows today, in case a later Medusa does. */
const MORE_FIELDS = [
  "customer,customer.addresses,customer.orders,customer.groups,carts,orders,orders.customer",
  "region.carts,region.orders,variants.order_items,sales_channels.orders,sales_channel.carts",
  "variants.price_set.prices,inventory_items.inventory.location_levels,items.variant.inventory",
].flatMap((names) => names.split(","))

const routes = (await readRoutes()).filter(
  ({ name, path }) => path.startsWith("/store") && AUDIENCES.get(name) !== "nobody",
)

/** `npm test` follows the relations of these only, from which the way to a private record is short. */
const NEAREST = [
  "POST /store/carts",
  "POST /store/carts/:id/complete",
  "GET /store/products",
  "GET /store/product-options/:id",
]

const PRIVATE = new RegExp(
  `.{0,60}(SECRET|\\b(${STOCK}|${DEALERS_PRICE})\\b|${guest.id}|${holder.id})`,
)

/** All that a route allows, as fields and as relations. A path that is too deep spoils its list. */
function fieldLists({ allowed = [] }): string[][] {
  const parents = allowed.map((field) => field.split(".").slice(0, -1).join(".")).filter(Boolean)
  const paths = [...new Set([...allowed, ...parents, ...(allowed.length > 0 ? MORE_FIELDS : [])])]
  const byDepth = Map.groupBy(paths, (path) => Math.max(3, path.split(".").length))
  return [...byDepth.values()].flatMap((list) =>
    ["%2B", "*"].map((sign) => list.map((path) => sign + path)),
  )
}

/** Asks again for each half of a list that is refused, so that one field can't hide the others. */
async function answersTo(ask: (fields: string[]) => Promise<{ status: number }>, fields: string[]) {
  const answer = await ask(fields)
  if (answer.status === 200 || fields.length < 2) return [answer]
  const half = fields.length / 2
  const first = await answersTo(ask, fields.slice(0, half))
  return [answer, ...first, ...(await answersTo(ask, fields.slice(half)))]
}

test.each([
  ["a visitor @slow", async () => store],
  ["another customer", async () => (await newCustomer(store)).api],
])("%s finds nothing private on any route, by any relation", async (_, newCaller) => {
  const api = await newCaller()
  // The caller's own cart and order, under the guest's address.
  const own = await readyCart(api, [line(plain)], { email: guest.email })
  const ownOrder = (await own()).body.order
  const open = await readyCart(api, [line(plain)], { email: guest.email })
  const ids = {
    ...IDS,
    carts: [...IDS.carts, own.cart.id, open.cart.id],
    orders: [order.id, ownOrder.id],
  }
  const bodies = {
    "/store/carts": { email: guest.email },
    "/store/payment-collections": { cart_id: held.cart.id },
  }
  const filters = {
    "/store/products": `id[]=${product.id}&id[]=${draft.id}`,
    "/store/product-variants": `id[]=${variant.id}&id[]=${draft.variants[0].id}`,
    "/store/collections": "handle=samsung",
    "/store/product-categories": `id[]=${category.id}&id[]=${hidden.id}`,
    "/store/product-options": "limit=1000",
    "/store/shipping-options": `cart_id=${open.cart.id}`,
  }

  const leaks = new Set()
  const answered = new Set()
  for (const route of routes) {
    const paths = [0, 1, 2].map((place) =>
      pathOf(route, (kind) => ids[kind]?.at(-place) ?? "unknown"),
    )
    const body = route.method === "GET" ? undefined : (bodies[route.path] ?? {})
    for (const path of new Set(paths)) {
      const ask = (fields: string[]) => {
        const query = [filters[path], fields.length > 0 && `fields=${fields.join()}`]
        return api.send(route.method, `${path}?${query.filter(Boolean).join("&")}`, body)
      }
      const answers = [await ask([])]
      if (answers[0].status === 200) {
        answered.add(route.name)
        const walked = process.env.TEST_ALL || NEAREST.includes(route.name)
        for (const fields of walked ? fieldLists(route) : [])
          answers.push(...(await answersTo(ask, fields)))
      }
      for (const { status, body } of answers) {
        const leak = status >= 500 ? status : PRIVATE.exec(JSON.stringify(body))?.[0]
        if (leak) leaks.add(`${route.name}: ${leak}`)
      }
    }
  }

  expect([...leaks]).toEqual([])
  expect([...answered]).toEqual(expect.arrayContaining(NEAREST))
})

test("the holder reads their own record, which shows that the marks are there", async () => {
  const me = await holder.api.get("/store/customers/me?fields=*addresses")
  const { cart } = await holder.api.get(`/store/carts/${held.cart.id}`)

  expect(me.customer).toMatchObject({ ...person, addresses: [address] })
  expect(cart).toMatchObject({ metadata, shipping_address: { address_1: "SECRET" } })
})

test.each([
  [0, 0],
  [5, 5],
  [6, 6],
  [40, 6],
])("a stock of %i is given as %i", async (stock, shown) => {
  const { id, product } = await desk.stocked(stock)

  const listed = await store.get(
    `/store/products/${product.id}?fields=%2Bvariants.inventory_quantity`,
  )
  const alone = await store.get(`/store/product-variants/${id}?fields=%2Binventory_quantity`)

  expect(listed.product.variants[0].inventory_quantity).toBe(shown)
  expect(alone.variant.inventory_quantity).toBe(shown)
})

test("a variant's own price for one group is not among its public prices", async () => {
  const { id, variants } = await admin.createProduct()
  const rules = { "customer.groups.id": group.id }
  await admin.post(`/admin/products/${id}/variants/${variants[0].id}`, {
    prices: [
      { currency_code: "pkr", amount: 90_000 },
      { currency_code: "pkr", amount: DEALERS_PRICE, rules },
    ],
  })

  const { product } = await store.get(`/store/products/${id}?fields=*variants.prices`)

  expect(product.variants[0].prices.map(({ amount }) => amount)).toEqual([90_000])
})

test("what was deleted can't be asked for", async () => {
  const { status, body } = await store.send("GET", "/store/collections?with_deleted=true")

  expect([status, body.message]).toEqual([400, "with_deleted: What was deleted is not public."])
})

test("an assistant, a read-only key and a shopper find no cost and no seller, on any route @slow", async () => {
  const [books, sheets, phone, imei] = [
    booksOf(admin),
    priceSheets(admin),
    await desk.stocked(0, 90_000),
    newImei(),
  ]
  const seller = { name: "HIDDEN", address: "HIDDEN", cnic: "61101-6140700-1" }
  const purchase = kept(
    await books.buy([bought(phone, 1, 61_407, [imei])], {
      supplier: "HIDDEN",
      reference: "HIDDEN",
      payment: { method: "cash" },
    }),
  )
  const [used] = kept(
    await books.buyUsed(usedPhone({ cost: 61_407, method: "cash", seller })),
  ).lines
  const rows = `Item,Qty,Cost\n${phone.product.title},1,61407`
  const bills = [
    await sheets.import(rows, { mode: "purchase", supplier: "HIDDEN" }),
    await sheets.import(rows.replace("Cost", "Price").replace(",1,", ",2,"), { markup: "20000" }),
    await sheets.preview(rows.replace("Cost", "Price,Cost").replace(",1,", ",2,90000,"), {
      columns: { price: "Price" },
    }),
  ]
  const sale = done(
    await desk.enter({
      items: [line(phone)],
      counter: { method: "cash", imeis: { [phone.id]: [imei] } },
    }),
  )
  const { api_key } = await admin.post("/admin/api-keys", { title: unique("Key"), type: "secret" })
  await admin.post(`/admin/key-access/${api_key.id}`, { read_only: true })

  const [products, variants] = [
    [phone.product.id, used.product_id],
    [phone.id, used.variant_id],
  ]
  const ids = {
    ...{
      products,
      catalog: products,
      variants,
      "product-variants": variants,
      "price-history": variants,
    },
    ...{
      orders: [sale.id],
      "chat-orders": [sale.id, tokenOf(sale)],
      "inventory-items": [phone.item],
    },
    ...{
      purchases: [purchase.id],
      suppliers: [purchase.supplier.id],
      "price-sheets": bills.map(({ id }) => id),
    },
  }
  const queries = {
    "/admin/chat-orders": `?q=${imei}`,
    "/admin/stock": `?variant_id=${variants.join()}`,
    "/admin/stock-movements": `?variant_id=${phone.id}`,
    "/admin/price-history": `?variant_id=${phone.id}`,
    "/admin/price-sheets/export": "?format=csv",
    "/admin/reports/sales/orders": `?from=${today()}&to=${today()}`,
  }
  const reads = (await readRoutes()).filter(
    ({ method, name }) => method === "GET" && AUDIENCES.get(name) !== "nobody",
  )

  async function showing(api, prefix: string) {
    const found = new Set()
    for (const route of reads.filter(({ path }) => path.startsWith(prefix))) {
      for (const path of new Set(
        [0, 1, 2].map((place) => pathOf(route, (kind) => ids[kind]?.[place] ?? "unknown")),
      )) {
        if (path.includes("/unknown")) continue
        const { body } = await api.send("GET", path + (queries[path] ?? ""))
        const text = Buffer.isBuffer(body) ? String(body) : JSON.stringify(body)
        if (/HIDDEN|6140700|(?<![\w.])61,?407\b/.test(text)) found.add(route.path)
      }
    }
    return [...found]
  }

  expect(await showing((await newMember(admin, "assistant")).api, "/admin")).toEqual([])
  expect(
    await showing(
      apiAt(process.env.TEST_SERVICES_SHOP_URL, { authorization: `Basic ${api_key.token}` }),
      "/admin",
    ),
  ).toEqual([])
  expect(await showing(store, "/store")).toEqual([])
  expect(await showing(admin, "/admin")).toEqual(
    expect.arrayContaining([
      "/admin/stock",
      "/admin/cash",
      "/admin/price-sheets/:id",
      "/admin/purchases/:id",
      "/admin/suppliers/:id",
      "/admin/reports/sales/orders",
    ]),
  )
})
