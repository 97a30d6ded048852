// What set-up made, on a shop of its own. The tests run in order.
import { readFileSync } from "node:fs"
import { afterAll, expect, test } from "vitest"
import { deriveKey } from "#contract/operator"
import { signInAsOwner, type Admin } from "../support/admin"
import { inDatabase } from "../support/database"
import { deskOf, done, said } from "../support/desk"
import { readRoutes } from "../support/medusa-router"
import { line, readyCart } from "../support/orders"
import { folderWithShop, OWNER, removeFolder, startShop } from "../support/shop"

const cwd = folderWithShop()
const shop = await startShop({ cwd })
const signIn = () => signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
let admin: Admin = await signIn()
afterAll(async () => {
  await shop.stop()
  removeFolder(cwd)
})

/** The step of a start that repairs the shop, without the start. */
async function checkSetUp() {
  const stored = (name: string) => readFileSync(`${cwd}/.gadgethub/${name}`, "utf8").trim()
  const headers = { authorization: `Bearer ${deriveKey(stored("secret"), "operator")}` }
  const answer = await fetch(`${stored("backend-url")}/operator/set-up`, {
    method: "POST",
    headers,
  })
  expect(answer.status).toBe(200)
  admin = await signIn()
}

const first = async (path: string) => Object.values(await admin.get(`/admin/${path}`))[0][0]
const make = async (kind: string, body: object) =>
  Object.values(await admin.post(`/admin/${kind}`, body))[0].id

await admin.post("/admin/shop", { cart_checkout: true })
const phone = await deskOf(admin).stocked(20)
const own = admin.shop
const option = await first("shipping-options?fields=*service_zone,*type")
const key = await first("api-keys?type=publishable")
const { price_preferences } = await admin.get("/admin/price-preferences")
const preferences = price_preferences.filter(({ is_tax_inclusive }) => is_tax_inclusive)
const other = {
  channel: await make("sales-channels", { name: "Counter" }),
  location: await make("stock-locations", { name: "Store room" }),
  region: await make("regions", { name: "Gulf", currency_code: "aed", countries: ["ae"] }),
  profile: await make("shipping-profiles", { name: "Bulky", type: "bulky" }),
  type: await make("shipping-option-types", { label: "Express", code: "express" }),
}

const SET = `fulfillment-sets/${option.service_zone.fulfillment_set_id}`
const AT = {
  store: `stores/${own.id}`,
  region: `regions/${own.default_region_id}`,
  channel: `sales-channels/${own.default_sales_channel_id}`,
  location: `stock-locations/${own.default_location_id}`,
  set: SET,
  zone: `${SET}/service-zones/${option.service_zone_id}`,
  option: `shipping-options/${option.id}`,
  type: `shipping-option-types/${option.type.id}`,
  profile: `shipping-profiles/${option.shipping_profile_id}`,
  key: `api-keys/${key.id}`,
  category: `product-categories/${(await first("product-categories?handle=phone")).id}`,
  brand: `collections/${(await first("collections?handle=samsung")).id}`,
}
const rule = (attribute: string, value: string) => ({ attribute, operator: "eq", value })
const rupees = { currency_code: "pkr", is_default: true }

const BREAKING = [
  ...Object.values(AT).flatMap((path) => (path === AT.store ? [] : [["DELETE", path]])),
  ...preferences.flatMap(({ id }) => [
    ["DELETE", `price-preferences/${id}`],
    ["POST", `price-preferences/${id}`, { is_tax_inclusive: false }],
    ["POST", `price-preferences/${id}`, { value: "usd" }],
  ]),
  ...[
    [AT.store, { default_sales_channel_id: null }],
    [AT.store, { default_sales_channel_id: other.channel }],
    [AT.store, { default_region_id: null }],
    [AT.store, { default_region_id: other.region }],
    [AT.store, { default_location_id: null }],
    [AT.store, { default_location_id: other.location }],
    [AT.store, { supported_currencies: [{ currency_code: "usd", is_default: true }] }],
    [AT.store, { supported_currencies: [{ ...rupees, is_tax_inclusive: false }] }],
    [AT.region, { currency_code: "usd" }],
    [AT.region, { countries: [] }],
    [AT.region, { payment_providers: [] }],
    [AT.region, { is_tax_inclusive: false }],
    [AT.channel, { is_disabled: true }],
    [`${AT.location}/sales-channels`, { remove: [own.default_sales_channel_id] }],
    [`${AT.location}/fulfillment-providers`, { remove: ["manual_manual"] }],
    [AT.zone, { geo_zones: [] }],
    [AT.zone, { geo_zones: [{ type: "province", country_code: "pk", province_code: "pb" }] }],
    [AT.option, { price_type: "calculated" }],
    [AT.option, { provider_id: "other" }],
    [AT.option, { shipping_profile_id: other.profile }],
    [AT.option, { type_id: other.type }],
    [AT.option, { type: { label: "Fast", code: "fast" } }],
    [AT.option, { prices: [] }],
    [AT.option, { rules: [rule("enabled_in_store", "false")] }],
    [`${AT.option}/rules/batch`, { create: [rule("is_return", "true")] }],
    [AT.type, { code: "standard" }],
    [AT.category, { is_active: false }],
    [AT.brand, { handle: "other" }],
    [`${AT.key}/revoke`, {}],
    [`${AT.key}/sales-channels`, { remove: [own.default_sales_channel_id] }],
    [`${AT.key}/sales-channels`, { add: [other.channel] }],
  ].map((write) => ["POST", ...write]),
]

/** With the fields that the dashboard's forms send again. */
const HARMLESS = [
  [AT.store, { name: "Ours", default_region_id: own.default_region_id }],
  [AT.store, { supported_currencies: [rupees, { currency_code: "usd" }] }],
  [
    AT.region,
    { name: "Home", currency_code: "pkr", countries: ["pk", "af"], automatic_taxes: true },
  ],
  [AT.channel, { name: "Web", is_disabled: false }],
  [`${AT.channel}/products`, { add: [phone.product.id] }],
  [AT.location, { name: "Blue Area", address: { address_1: "Shop 4", country_code: "pk" } }],
  [`${AT.location}/sales-channels`, { add: [other.channel] }],
  [`${AT.location}/fulfillment-sets`, { name: "Pick-up", type: "pickup" }],
  [`${AT.set}/service-zones`, { name: "Gulf" }],
  [AT.zone, { name: "Home", geo_zones: [{ type: "country", country_code: "pk" }] }],
  [AT.option, { name: "Courier", price_type: "flat", rules: [rule("enabled_in_store", "true")] }],
  [AT.type, { label: "Courier", code: "shop-delivery" }],
  [AT.profile, { name: "Parcels", type: "parcels" }],
  [AT.key, { title: "Pages" }],
  [`${AT.category}/products`, { add: [phone.product.id] }],
  [`${AT.brand}/products`, { add: [phone.product.id] }],
]

/** An order from the chat and one from a cart, which are finished after whatever comes next. */
async function placeOrders() {
  const desk = deskOf(admin)
  const chat = await desk.advance(await desk.place([line(phone)]), "confirmed")
  return [chat, done(await (await readyCart(admin.store, [line(phone)]))())]
}

async function expectToSell(earlier = []) {
  const desk = deskOf(admin)
  const listed = async () =>
    (await admin.store.send("GET", `/store/catalog/${phone.product.handle}`)).body
  await expect
    .poll(listed)
    .toMatchObject({ product: { variants: [{ price: 1000, available: true }] } })
  const level = async () =>
    (await first(`inventory-items/${phone.item}/location-levels`)).stocked_quantity
  const before = await level()
  const orders = [...earlier, ...(await placeOrders())]

  for (const order of orders) {
    await desk.advance(order, "dispatched", "delivered")
    expect(done(await desk.pay(order, 1250))).toMatchObject({ status: "delivered", balance: 0 })
  }

  expect(await level()).toBe(before - orders.length)
  const { default_region_id, default_sales_channel_id, default_location_id } = own
  expect(admin.shop).toMatchObject({
    default_region_id,
    default_sales_channel_id,
    default_location_id,
  })
}

test("these tests try every route that writes to a record of the kinds that set-up makes", async () => {
  const tried = [...BREAKING, ...HARMLESS.map((write) => ["POST", ...write])].map(
    ([method, path]) => `${method} /admin/${path.replace(/\/[a-z]+_\w+/g, "/:")}`,
  )
  const kinds = new Set(tried.map((route) => route.split("/")[2]))

  const offered = (await readRoutes())
    .filter(
      ({ method, path }) =>
        method !== "GET" && /^\/admin.*:/.test(path) && kinds.has(path.split("/")[2]),
    )
    .map(({ name }) => name.replace(/:\w+/g, ":"))

  expect(new Set(tried)).toEqual(new Set(offered))
})

test("each write that would break the shop is refused with a reason, and others pass", async () => {
  const answers = []
  for (const [method, path, body] of BREAKING) {
    const answer = await admin.send(method, `/admin/${path}`, body)
    answers.push(`${method} ${path} ${JSON.stringify(body)}: ${answer.body.type} ${said(answer)}`)
  }
  expect(
    answers.filter((answer) => !/: not_allowed 400 .*\b(shop|[Oo]rders?|Shoppers)\b/.test(answer)),
  ).toEqual([])
  for (const [path, body] of HARMLESS) await admin.post(`/admin/${path}`, body)
  for (const path of [`regions/${other.region}`, `shipping-profiles/${other.profile}`]) {
    await admin.delete(`/admin/${path}`)
  }
})

test("after all that the shop sells", () => expectToSell())

// The routes refuse all this now, so it is done to the tables as Medusa did it.
const deleted = (...tables: string[]) =>
  tables.map((table) => `update ${table} set deleted_at = now() where deleted_at is null`)

test.each([
  [
    "changed",
    [
      `update store set default_sales_channel_id = '${other.channel}', default_location_id = '${other.location}'`,
      "update store_currency set is_default = currency_code <> 'pkr'",
      "update region set currency_code = 'usd'",
      "update price_preference set is_tax_inclusive = false",
      "update sales_channel set is_disabled = true",
      "update geo_zone set country_code = 'ae'",
      "update shipping_option set price_type = 'calculated'",
      `update shipping_option_rule set value = '"false"'`,
      `update location_fulfillment_set set stock_location_id = '${other.location}'`,
      `update price set deleted_at = now() where price_set_id in (select price_set_id from shipping_option_price_set)`,
      `insert into publishable_api_key_sales_channel (id, publishable_key_id, sales_channel_id) values ('pksc_2', '${key.id}', '${other.channel}')`,
      ...deleted(
        "sales_channel_stock_location",
        "location_fulfillment_provider",
        "region_payment_provider",
      ),
    ],
  ],
  [
    "deleted",
    [
      "update store set default_sales_channel_id = null, default_location_id = null, default_region_id = null",
      "update region_country set region_id = null",
      ...deleted("region", "region_payment_provider", "price_preference"),
      ...deleted("sales_channel", "product_sales_channel", "publishable_api_key_sales_channel"),
      ...deleted("stock_location", "sales_channel_stock_location", "location_fulfillment_provider"),
      ...deleted("location_fulfillment_set", "fulfillment_set", "service_zone", "geo_zone"),
      ...deleted("shipping_option", "shipping_option_price_set", "shipping_option_type"),
    ],
  ],
])("a start's check repairs a shop in which it was all %s", async (how, statements) => {
  const earlier = await placeOrders()
  const hidden = await admin.createProduct()
  await admin.post(`/admin/${AT.channel}/products`, { remove: [hidden.id] })
  await inDatabase(cwd, statements.join(";"))

  await checkSetUp()

  await expectToSell(earlier)
  const names = [admin.shop.name, (await first("shipping-options")).name]
  if (how !== "deleted") expect(names).toEqual(["Ours", "Courier"])
  expect((await admin.store.send("GET", `/store/catalog/${hidden.handle}`)).status).toBe(404)
})
