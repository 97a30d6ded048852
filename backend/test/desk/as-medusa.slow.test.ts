// The desk writes Medusa's rows by itself. Here each step is also taken by Medusa's own workflow,
// through the dashboard's route, and both have to leave the same rows and send the same events.
import { readFileSync, writeFileSync } from "node:fs"
import { afterAll, expect, test } from "vitest"
import { packageRoot } from "#setup/places"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { deskOf, done } from "../support/desk"
import { line } from "../support/orders"
import { folderWithShop, OWNER, removeFolder, startShop } from "../support/shop"

const cwd = folderWithShop()
const EVENTS = `${cwd}/events`
// The bus gives a subscriber only the events that it names, so this notes all as they are sent.
writeFileSync(
  `${cwd}/listen.cjs`,
  `if (process.argv[1]?.endsWith("medusa.js")) {
    const bus = require("${packageRoot}/node_modules/@medusajs/event-bus-local/dist/services/event-bus-local.js").default.prototype
    const { emit } = bus
    bus.emit = function (events, options) {
      for (const event of [events].flat()) require("fs").appendFileSync("${EVENTS}", JSON.stringify(event) + "\\n")
      return emit.call(this, events, options)
    }
  }`,
)
const shop = await startShop({ cwd, env: { NODE_OPTIONS: `--require ${cwd}/listen.cjs` } })
afterAll(async () => {
  await shop.stop()
  removeFolder(cwd)
})
const admin = await signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
const desk = deskOf(admin)

const tables = await inDatabase(
  cwd,
  `select tablename from pg_tables where schemaname = 'public'
    and tablename ~ '^(order|fulfillment|payment|capture|refund|reservation|inventory|price$|product$)'
    and tablename !~ '^order_(index|tally)'`,
)
const ALL_ROWS = tables
  .map(
    ({ tablename }) =>
      `select jsonb_build_object('${tablename}', to_jsonb(t))::text as row from "${tablename}" t`,
  )
  .join(" union all ")

/** Without what differs between any two orders, and what the shop notes for itself on a payment. */
function general(json: string) {
  const alike = (name, value) => {
    if (["display_id", "ordering", "eventGroupId", "handle"].includes(name)) return undefined
    if (name === "metadata" && value?.method) return null
    if (name === "quantity") return Number(value)
    if (value?.constructor === Object) return Object.fromEntries(Object.entries(value).sort())
    return typeof value === "string"
      ? value.replace(/_[0-9A-Z]{26}$/, "_").replace(/^\d{4}-.*/, "then")
      : value
  }
  return JSON.stringify(JSON.parse(json), alike)
}

async function effectsOf(work: () => Promise<unknown>) {
  const rows = async () => (await inDatabase(cwd, ALL_ROWS)).map(({ row }) => row)
  const before = new Set(await rows())
  writeFileSync(EVENTS, "")
  await work()
  return {
    rows: (await rows())
      .filter((row) => !before.has(row))
      .map(general)
      .sort(),
    events: [...new Set(readFileSync(EVENTS, "utf8").match(/.+/g)!.map(general))].sort(),
  }
}

async function expectAlike(ours: () => Promise<unknown>, medusas: () => Promise<unknown>) {
  const wanted = await effectsOf(medusas)
  expect(wanted.rows.length).toBeGreaterThan(0)
  expect(await effectsOf(ours)).toEqual(wanted)
}

const stocked = (title: string, variant: object) =>
  admin.createProduct({ title, variants: [{ price: 1001, ...variant }] })

async function plainOrder() {
  const { variants } = await stocked("Phone", { stock: 5 })
  return done(await desk.enter({ items: [line(variants[0])] }))
}

/** With a kit, a line that isn't counted, an agreed price, a discount, a fee and an advance. */
async function involvedOrder() {
  const [[kit], [cover]] = [
    (await stocked("Kit", { stock: 20 })).variants,
    (await stocked("Cover", {})).variants,
  ]
  await admin.post(
    `/admin/products/${kit.product_id}/variants/${kit.id}/inventory-items/${await admin.inventoryItemOf(kit.id)}`,
    { required_quantity: 2 },
  )
  const order = done(
    await desk.enter({
      items: [line(kit, 3), { ...line(cover, 2), unit_price: 333 }],
      discount: 100,
      customer: { name: "Ayesha Khan", phone: "03001234567", city: "Lahore", address: "House 12" },
    }),
  )
  done(await desk.adjust(order, "fee", 50))
  done(await desk.pay(order, 500))
  return done(await desk.refund(order, 20))
}

test.each([plainOrder, involvedOrder])(
  "each step of %o is stored and told as by Medusa",
  async (place) => {
    const [ours, theirs] = [await place(), await place()]
    const path = `/admin/orders/${theirs.id}`
    await expectAlike(
      () => desk.advance(ours, "confirmed"),
      () => admin.post(`/admin/draft-orders/${theirs.id}/convert-to-order`),
    )

    const [option] = (await admin.get("/admin/shipping-options?order=created_at")).shipping_options
    await expectAlike(
      () => desk.advance(ours, "dispatched"),
      () =>
        admin.post(`${path}/fulfillments`, {
          items: theirs.items.map(({ id, quantity }) => ({ id, quantity })),
          location_id: admin.shop.default_location_id,
          shipping_option_id: option.id,
          metadata: { courier: null, tracking_number: null },
        }),
    )

    const [parcel] = (await admin.get(`${path}?fields=*fulfillments`)).order.fulfillments
    await expectAlike(
      () => desk.advance(ours, "delivered"),
      async () => {
        await admin.post(`${path}/fulfillments/${parcel.id}/mark-as-delivered`, {})
        await admin.post(`${path}/complete`, {})
      },
    )
  },
)

test("a payment is stored and told as by Medusa", async () => {
  const [ours, theirs] = [await plainOrder(), await plainOrder()]
  for (const order of [ours, theirs]) await desk.advance(order, "confirmed")
  await expectAlike(
    async () => done(await desk.pay(ours, ours.total)),
    async () => {
      const order_id = theirs.id
      const { payment_collection } = await admin.post("/admin/payment-collections", {
        order_id,
        amount: theirs.total,
      })
      await admin.post(`/admin/payment-collections/${payment_collection.id}/mark-as-paid`, {
        order_id,
      })
    },
  )
})

test("a new price and description are stored as by Medusa, with its modules' events", async () => {
  const [ours, theirs] = [await stocked("Phone", {}), await stocked("Phone", {})]
  const { product } = await admin.get(`/admin/catalog/${ours.id}`)
  const [
    {
      id,
      prices: [price],
    },
  ] = theirs.variants
  const wanted = await effectsOf(async () => {
    await admin.post(`/admin/products/${theirs.id}`, { description: "New" })
    await admin.post(`/admin/products/${theirs.id}/variants/${id}`, {
      prices: [{ id: price.id, currency_code: "pkr", amount: 900 }],
    })
  })
  const variants = [{ ...product.variants[0], price: 900 }]
  const got = await effectsOf(() =>
    admin.post(`/admin/catalog/${ours.id}`, { ...product, description: "New", variants }),
  )

  expect(got.rows).toEqual(wanted.rows)
  expect(got.events).toEqual(wanted.events.filter((event) => !event.includes("product-variant.")))
})
