// Every open route is sent what its validator lets through and what it doesn't, on a shop of its own.
import { afterAll, expect, test } from "vitest"
import { AUDIENCES } from "../../../src/api/access/routes"
import { newCustomer, whoIs } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { BAD_BODIES, BAD_IDS, BAD_QUERIES, queryOf, samplesOf } from "../support/bad-input"
import { deskOf } from "../support/desk"
import { pathOf, readRoutes, type Route } from "../support/medusa-router"
import { checkout, line } from "../support/orders"
import { folderWithShop, OWNER, removeFolder, startShop } from "../support/shop"

const cwd = folderWithShop()
const [shop, routes] = await Promise.all([
  startShop({ cwd, env: { TRUST_PROXY: "loopback" } }),
  readRoutes(),
])
afterAll(async () => {
  await shop.stop()
  removeFolder(cwd)
})

const admin = await signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
await admin.post("/admin/shop", { cart_checkout: true })
const customer = await newCustomer(admin.store)
const desk = deskOf(admin)

/** A record of each kind that a path can name, by the word that comes before its id. */
async function makeRecords() {
  const variant = await desk.stocked(500)
  const place = async () => (await checkout(customer.api, [line(variant)])).body.order
  const [draft, order] = [await place(), await desk.advance(await place(), "confirmed")]
  const edited = await desk.advance(await place(), "confirmed")
  await admin.post("/admin/order-edits", { order_id: edited.id })
  const { cart } = await customer.api.post("/store/carts", { items: [line(variant)] })
  const paying = await customer.api.post("/store/payment-collections", { cart_id: cart.id })
  const { customer: me } = await customer.api.post("/store/customers/me/addresses", {
    city: "Swat",
  })
  const ids = {
    products: variant.product.id,
    variants: variant.id,
    "product-variants": variant.id,
    catalog: variant.product.id,
    "inventory-items": variant.item,
    "location-levels": admin.shop.default_location_id,
    "draft-orders": draft.id,
    "chat-orders": order.id,
    orders: order.id,
    "order-edits": edited.id,
    carts: cart.id,
    "line-items": cart.items[0].id,
    "payment-collections": paying.payment_collection.id,
    customers: customer.id,
    addresses: me.addresses[0].id,
  }
  const bodies = {
    "api-keys": { title: "Feed", type: "publishable" },
    campaigns: { name: "Eid", campaign_identifier: "eid" },
    collections: { title: "Nothing" },
    "customer-groups": { name: "Dealers" },
    "price-lists": { title: "Sale", description: "Sale" },
    "product-categories": { name: "Tablets" },
    "product-tags": { value: "new" },
    "product-types": { value: "boxed" },
    promotions: {
      code: "EID",
      type: "standard",
      application_method: { type: "percentage", target_type: "order", value: 5 },
    },
    regions: { name: "Gulf", currency_code: "aed" },
    "return-reasons": { value: "faulty", label: "Faulty" },
    "sales-channels": { name: "Counter" },
    "stock-locations": { name: "Store room" },
    "tax-regions": { country_code: "ae", provider_id: "tp_system" },
  }
  for (const [kind, body] of Object.entries(bodies)) {
    ids[kind] = Object.values(await admin.post(`/admin/${kind}`, body))[0].id
  }
  for (const kind of ["returns", "claims", "exchanges"]) {
    const { id } = await desk.advance(await place(), "confirmed", "dispatched", "delivered")
    const body = { order_id: id, ...(kind === "claims" && { type: "replace" }) }
    ids[kind] = (await admin.post(`/admin/${kind}`, body))[kind.slice(0, -1)].id
  }
  return ids
}

const ids = await makeRecords()

/** With these right, a route gets further before it meets what is wrong. */
const KNOWN = {
  cart_id: ids.carts,
  country_code: "pk",
  currency_code: "pkr",
  inventory_item_id: ids["inventory-items"],
  location_id: admin.shop.default_location_id,
  order_id: ids.orders,
  region_id: admin.shop.default_region_id,
  variant_id: ids.variants,
}
const knownText = (name: string) => KNOWN[name] ?? "unknown"

function requestsTo(route: Route): [path: string, body?: unknown][] {
  const known = pathOf(route, (subject) => ids[subject] ?? "unknown")
  const unknown = pathOf(route, () => "unknown")
  const odd = route.path.includes(":") ? BAD_IDS.map((id) => pathOf(route, () => id)) : []
  if (route.method === "GET") {
    const filters = samplesOf(route.query, knownText).map((sample) => queryOf(sample))
    const queries = [...filters, ...BAD_QUERIES.map((query) => `${filters[0]}&${query}`)]
    return [unknown, ...odd, ...queries.map((query) => `${known}?${query}`)].map((path) => [path])
  }
  const [least, whole = least] = samplesOf(route.body, () => "unknown")
  const toUnknown = [[unknown, least], [unknown, whole], ...odd.map((path) => [path, least])]
  // A deletion that succeeds would leave the routes after it nothing to work on.
  if (route.method === "DELETE" && known.endsWith(ids[route.path.split("/").at(-2)]))
    return toUnknown
  const bodies = [...BAD_BODIES, least, whole, ...samplesOf(route.body, knownText)]
  return [...toUnknown, ...bodies.map((body) => [known, body])]
}

/** These take no input that could be bad, and would sign the customer out or empty the shop. */
const SPARED = ["DELETE /admin/demo", "DELETE /auth/session"]

const open = routes.filter(
  ({ name }) => !["nobody", "operator"].includes(AUDIENCES.get(name)) && !SPARED.includes(name),
)

test.each(["/store", "/auth", "/admin"])("no route under %s answers 500", async (area) => {
  const answers = []
  for (const route of open.filter(({ path }) => path.startsWith(area))) {
    const api = area === "/admin" ? admin : customer.api
    const requests = [
      ...new Map(requestsTo(route).map((each) => [JSON.stringify(each), each])).values(),
    ]
    const send = async ([path, body]) => {
      const { status } = await api.send(route.method, path, body)
      answers.push({ status, request: `${route.method} ${path} ${JSON.stringify(body)}` })
    }
    if (route.method === "GET") await Promise.all(requests.map(send))
    else for (const request of requests) await send(request)
  }

  expect(answers.filter(({ status }) => status >= 500)).toEqual([])
  // The caller was let in to the end, so the routes themselves were reached.
  expect(await whoIs(customer.api)).toMatchObject({ id: customer.id })
  expect(answers.filter(({ status }) => [401, 429].includes(status)).length).toBeLessThan(
    answers.length / 2,
  )
})

test("a change to a record that isn't there is never answered as made", async () => {
  const made = []
  for (const route of open.filter(
    ({ method, path }) => method === "POST" && /^\/(admin|store).*:\w*id\b/.test(path),
  )) {
    const api = route.path.startsWith("/admin") ? admin : customer.api
    const last = route.path
      .match(/:(\w+)/g)
      .at(-1)
      .slice(1)
    // Some records take their id from the body, so the tests above have made an "unknown".
    const path = pathOf(route, (subject, name) => (name !== last && ids[subject]) || "absent")
    const [least] = samplesOf(route.body, knownText)
    if ((await api.send("POST", path, least)).status < 300) made.push(route.name)
  }

  expect(made).toEqual([])
})
