import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import { newCustomer } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { apiAt } from "../support/api"
import { checkout, line } from "../support/orders"

const admin = await signInAsOwner()
const { store } = admin

const product = await admin.createProduct()
const [buyer, stranger] = [(await newCustomer(store)).api, (await newCustomer(store)).api]
const { order } = (await checkout(buyer, [line(product.variants[0])])).body
await admin.post(`/admin/draft-orders/${order.id}/convert-to-order`)

test.each([
  ["GET", `/store/orders/${order.id}`, undefined],
  ["GET", `/store/Orders/${order.id}/`, undefined],
  ["POST", `/store/orders/${order.id}/transfer/request`, {}],
  ["POST", `/store/orders/${order.id}/transfer/cancel`, {}],
  ["POST", `/store/orders/${order.id}/transfer/accept`, { token: "t" }],
  ["POST", `/store/orders/${order.id}/transfer/decline`, { token: "t" }],
  [
    "POST",
    "/store/returns",
    { order_id: order.id, items: [], return_shipping: { option_id: "o" } },
  ],
  ["POST", "/store/returns", { order_id: [order.id] }],
])("%s %s is closed to all but the order's customer", async (method, path, body) => {
  expect((await store.send(method, path, body)).status).toBe(method === "GET" ? 404 : 401)
  expect(await stranger.send(method, path, body)).toMatchObject({
    status: 404,
    body: { message: "You have no order with this id." },
  })
})

test("the order's customer gets through", async () => {
  expect((await buyer.get(`/store/orders/${order.id}`)).order.total).toBe(1250)
  const { body } = await buyer.send("POST", "/store/returns", { order_id: order.id })
  expect(body.message).toContain("Field 'items' is required")
})

test("the command's own routes are not on the shop's origin, and need its key", async () => {
  const backendUrl = readFileSync(`${process.env.TEST_SHOP_FOLDER}/.gadgethub/backend-url`, "utf8")
  const login = { email: "intruder@example.com", password: "intruder" }

  const outside = await admin.send("POST", "/operator/owners", login)
  const inside = await apiAt(backendUrl).send("POST", "/operator/owners", login)

  expect([404, 405]).toContain(outside.status)
  expect(inside.status).toBe(401)
  expect((await store.send("POST", "/auth/user/emailpass", login)).status).toBe(401)
})

test("the key that the shop's pages use can't be revoked, and another can", async () => {
  const [own] = (await admin.get("/admin/api-keys?type=publishable&order=created_at")).api_keys
  const { api_key } = await admin.post("/admin/api-keys", { title: "Feed", type: "publishable" })
  const revoke = async ({ id }) =>
    (await admin.send("POST", `/admin/api-keys/${id}/revoke`, {})).status

  expect([await revoke(own), await revoke(api_key)]).toEqual([400, 200])
})

test("a revoked key is refused by Medusa's routes at once, and by the catalogue soon", async () => {
  const { api_key } = await admin.post("/admin/api-keys", { title: "Feed", type: "publishable" })
  const statusOf = async (path: string, key = api_key.token) =>
    (await store.with({ "x-publishable-api-key": key }).send("GET", path)).status
  expect([await statusOf("/store/catalog"), await statusOf("/store/regions")]).toEqual([200, 200])
  expect(await statusOf("/store/catalog", "pk_unknown")).toBe(400)

  await admin.post(`/admin/api-keys/${api_key.id}/revoke`)

  expect(await statusOf("/store/regions")).toBe(400)
  await expect.poll(() => statusOf("/store/catalog")).toBe(400)
})
