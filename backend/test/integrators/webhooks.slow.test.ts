import { expect, onTestFinished, test } from "vitest"
import { WEBHOOK_EVENTS } from "#contract/webhooks"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"
import { deskOf, done, said } from "../support/desk"
import { line } from "../support/orders"
import { emptyShop, priceSheets } from "../support/sheets"
import { receiveWebhooks, serve } from "../support/web-server"

const admin = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
const desk = deskOf(admin)
const eventually = (read) => expect.poll(read, { timeout: 40_000 })

async function listen(events: readonly string[] = WEBHOOK_EVENTS, owner = admin) {
  const receiver = await receiveWebhooks(owner, events)
  onTestFinished(receiver.stop)
  return receiver
}

test("each change to an order is announced and signed, whichever path made it", async () => {
  const receiver = await listen(["order.created", "order.updated"])
  const product = await admin.createProduct()
  const order = await desk.place([line(product.variants[0])])
  const last = () => receiver.about(order).at(-1)

  await eventually(last).toMatchObject({
    type: "order.created",
    data: { number: order.number, status: "new", total: 1250 },
  })
  await admin.post(`/admin/draft-orders/${order.id}/convert-to-order`)
  await eventually(last).toMatchObject({ type: "order.updated", data: { status: "confirmed" } })
  done(await desk.pay(order, 1000))
  await eventually(last).toMatchObject({ data: { balance: 250 } })
  done(await desk.refund(order, 400))
  await eventually(last).toMatchObject({ data: { balance: 650 } })

  expect(receiver.about(order).filter(({ type }) => type === "order.created")).toHaveLength(1)
  expect([receiver.about(product), receiver.forged]).toEqual([[], 0])
})

test("each change to a product is announced, whichever path made it", async () => {
  const { id: variantId, product } = await desk.stocked(5)
  const receiver = await listen()
  const path = `/admin/products/${product.id}`
  const changes = [
    () => admin.setPrice(product, { id: variantId }, 2000),
    () => admin.setStock({ id: variantId }, 50),
    () => admin.post(`${path}/variants/${variantId}`, { sku: product.handle }),
    () => priceSheets(admin).import(`SKU,Price\n${product.handle},2100`),
    () => admin.post(path, { status: "draft" }),
    () => admin.post(path, { description: "Changed while hidden" }),
  ]
  for (const change of changes) {
    receiver.messages.length = 0
    await change()
    await expect
      .poll(() => receiver.about(product)[0]?.type, { message: String(change), timeout: 20_000 })
      .toBe("product.updated")
  }

  await admin.delete(path)

  await eventually(() => receiver.about(product).at(-1)).toMatchObject({
    type: "product.deleted",
    data: { handle: product.handle },
  })
})

test("a receiver that was down gets the same message again, and the log shows both states", async () => {
  const { variants } = await admin.createProduct()
  const receiver = await listen(["order.created"])
  const log = async () => (await admin.get(`${receiver.path}/deliveries`)).deliveries
  receiver.status = 503

  await desk.place([line(variants[0])])
  await eventually(log).toMatchObject([{ state: "waiting", result: "HTTP 503" }])
  receiver.status = 204

  await eventually(log).toMatchObject([
    { id: receiver.refused[0], state: "done", result: "HTTP 204" },
  ])
  expect(receiver.messages.map(({ id }) => id)).toEqual([receiver.refused[0]])
})

test("the test button sends one message, and the secret is never shown again", async () => {
  const receiver = await listen(["product.deleted"])

  expect((await admin.post(`${receiver.path}/test`)).delivery.state).toBe("done")
  receiver.status = 302
  expect((await admin.post(`${receiver.path}/test`)).delivery).toMatchObject({
    state: "failed",
    result: "HTTP 302",
  })

  expect(receiver.messages).toMatchObject([{ type: "webhook.test" }])
  expect(JSON.stringify(await admin.get("/admin/webhooks"))).not.toContain(receiver.webhook.secret)
})

test("a private address is refused, in any spelling, unless the operator allows that one", async () => {
  let calls = 0
  const [allowed, other] = await Promise.all(
    ["127.0.0.1", "127.0.0.2"].map((host) => serve((_, res) => res.end(String(calls++)), host)),
  )
  onTestFinished(() => [allowed, other].forEach(({ stop }) => stop()))
  const plain = await signInAsOwner()
  const add = async (owner, url) =>
    said(await owner.send("POST", "/admin/webhooks", { url, events: ["order.created"] }))

  for (const host of ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"]) {
    expect(await add(plain, allowed.url.replace("127.0.0.1", host))).toMatch(
      /^400 .*private network/,
    )
  }
  expect(await add(admin, other.url)).toMatch(/^400 .*private network/)

  // As when its name has come to stand for another address.
  const { path, webhook } = await listen(["product.deleted"])
  await inDatabase(
    process.env.TEST_SERVICES_SHOP_FOLDER!,
    `update webhook set url = '${other.url}' where id = '${webhook.id}'`,
  )
  expect((await admin.post(`${path}/test`)).delivery.result).toContain("private network")
  expect(calls).toBe(0)
})

test("no event is lost when the shop is killed", { timeout: 240_000 }, async () => {
  const shop = await emptyShop({ ALLOW_PRIVATE_ADDRESSES: "127.0.0.1" })
  onTestFinished(shop.remove)
  const product = await shop.admin.createProduct()
  const receiver = await listen(WEBHOOK_EVENTS, shop.admin)
  receiver.status = 500
  const orders = []
  for (let made = 0; made < 5; made++)
    orders.push(await deskOf(shop.admin).place([line(product.variants[0])]))
  await shop.admin.delete(`/admin/products/${product.id}`)

  await shop.killAndStart()
  receiver.status = 204

  await eventually(() => orders.map((order) => receiver.about(order)[0]?.type)).toEqual(
    orders.map(() => "order.created"),
  )
  await eventually(() => receiver.about(product).map(({ type }) => type)).toContain(
    "product.deleted",
  )
})
