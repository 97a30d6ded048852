import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { apiAt } from "../support/api"
import { DESK, deskOf, done, said } from "../support/desk"
import { line } from "../support/orders"

const url = process.env.TEST_SHOP_URL!
const admin = await signInAsOwner()
const desk = deskOf(admin)
const items = [line((await admin.createProduct()).variants[0])]
const since = (updated_since: string) => desk.list({ updated_since, limit: "100" })
const now = async () => (await since("2999-01-01T00:00:00+05:00")).as_of

test("updated_since misses no kind of change, and lists nothing else", async () => {
  const [order] = [await desk.place(items), await desk.place(items)]
  const [{ id }] = (await desk.read(order)).items
  const changes = [
    () => desk.note(order, { text: "Called" }),
    () =>
      desk.edit(order, {
        customer: { name: "Another Name", phone: "03001234567", address: "1 Mall Road" },
      }),
    () => desk.step(order, "confirmed"),
    () => desk.pay(order, 1250),
    () => desk.step(order, "dispatched"),
    () => desk.correct(order, { courier: "TCS", tracking_number: "123456" }),
    () => desk.step(order, "delivered"),
    () => desk.adjust(order, "discount", 50),
    () => desk.takeBack(order, { line_id: id, quantity: 1, refund: 0 }),
    () => desk.refund(order, 500),
  ]
  for (const change of changes) {
    const from = await now()
    const { updated_at } = done(await change())
    const page = await since(from)
    expect(page.orders, String(change)).toMatchObject([{ id: order.id, updated_at }])
    expect((await since(page.as_of)).count).toBe(0)
  }
})

test("a sync that runs amid writes ends with every order as it is", async () => {
  const orders = await Promise.all([1, 2, 3].map(() => desk.place(items)))
  const balances = new Map()
  let from = await now()
  let isWriting = true
  const writes = Promise.all(
    orders.map(async (order) => {
      for (let paid = 0; paid < 3; paid++) done(await desk.pay(order, 100))
    }),
  ).finally(() => (isWriting = false))

  for (let isLast = false; !isLast;) {
    isLast = !isWriting
    const page = await since(from)
    for (const { id, balance } of page.orders) balances.set(id, balance)
    from = page.as_of
  }

  await writes
  expect(orders.map(({ id }) => balances.get(id))).toEqual([950, 950, 950])
})

test("a sync hears of a draft that was deleted in the dashboard", async () => {
  const { id } = await desk.place(items)
  const from = await now()

  await admin.delete(`/admin/draft-orders/${id}`)

  expect(await since(from)).toMatchObject({ orders: [], deleted: [id] })
})

test.each([
  "updated_after=2027-01-01T00:00:00Z",
  "updated_since=2027-01-01",
  "updated_since=yesterday",
])("%s is a 400 that names the filter", async (query) => {
  expect(said(await admin.send("GET", `${DESK}?${query}`))).toMatch(
    new RegExp(`^400 .*${query.split("=")[0]}`),
  )
})

test("a read-only key reads orders, and can neither write nor fetch a way to write", async () => {
  const { api_key } = await admin.post("/admin/api-keys", { title: "Accounts", type: "secret" })
  const key = apiAt(url, { authorization: `Basic ${btoa(`${api_key.token}:`)}` })
  const access = `/admin/key-access/${api_key.id}`
  const order = await desk.place(items)

  await admin.post(access, { read_only: true })

  expect((await deskOf(admin, key).read(order)).id).toBe(order.id)
  const refused = [
    deskOf(admin, key).pay(order, 100),
    key.send("POST", access, { read_only: false }),
    key.send("DELETE", `/admin/draft-orders/${order.id}`),
    ...["backups", "invites", "api-keys", "webhooks"].map((path) =>
      key.send("GET", `/admin/${path}`),
    ),
  ]
  for (const answer of await Promise.all(refused))
    expect(answer).toMatchObject({ status: 403, body: { code: "read_only_key" } })
  await admin.post(access, { read_only: false })
  expect(done(await deskOf(admin, key).pay(order, 100)).paid).toBe(100)
})

test("the OpenAPI document is served for this shop's address, with errors and webhooks", async () => {
  const { servers, paths, webhooks } = await apiAt(url).get("/openapi.json")

  expect(servers).toEqual([{ url }])
  expect(Object.keys(paths["/store/chat-checkout"].post.responses)).toEqual(
    expect.arrayContaining(["400", "409", "429"]),
  )
  expect(webhooks).toHaveProperty(["order.created"])
})
