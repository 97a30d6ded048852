import { expect, onTestFinished, test } from "vitest"
import { newMember } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { eventually } from "../support/api"
import { inDatabase } from "../support/database"
import { deskOf, done, newRecipient, said } from "../support/desk"
import { line } from "../support/orders"
import { newBrowser } from "../support/push-service"

const admin = await signInAsOwner(process.env.TEST_SERVICES_SHOP_URL)
const desk = deskOf(admin)
const phone = await desk.stocked(50, 45_000)
const PATH = "/admin/push-subscriptions"

async function subscribed(query?: string) {
  const member = await newMember(admin, "assistant")
  const browser = newBrowser(query)
  await member.api.post(PATH, browser.subscription)
  onTestFinished(() => member.api.send("DELETE", PATH))
  return { ...member, ...browser }
}

const queueIsEmpty = () =>
  eventually(
    "every push is sent",
    async () =>
      (
        await inDatabase(
          process.env.TEST_SERVICES_SHOP_FOLDER!,
          "select from outbox_job where kind = 'push' and state = 'waiting'",
        )
      ).length === 0,
  )

test("a new order sends a signed push that opens it, and says nothing of the customer", async () => {
  const member = await subscribed()
  const order = await desk.place([line(phone)], { customer: newRecipient() })
  await desk.advance(order, "confirmed")
  done(await desk.enter({ items: [line(phone)], counter: { method: "cash" } }))
  done(await deskOf(admin, member.api).enter({ items: [line(phone)] }))
  await queueIsEmpty()

  const message = {
    title: `New order #${order.number}: Rs. 45,250`,
    body: phone.product.title,
    path: `/staff/orders/${order.id}`,
  }
  expect(await member.pushes()).toEqual([
    { status: 201, signer: (await admin.get(PATH)).public_key, message },
  ])
})

test("somebody who is signed out, removed, reset or has turned alerts off gets none", async () => {
  const [stays, ...others] = await Promise.all(Array.from({ length: 5 }, () => subscribed()))
  await others[0].api.delete("/auth/session")
  await admin.delete(`/admin/team/${others[1].id}`)
  await admin.post(`/admin/team/${others[2].id}/reset`)
  await others[3].api.delete(PATH)
  await desk.place([line(phone)])
  await queueIsEmpty()
  expect(
    await Promise.all([stays, ...others].map(async (each) => (await each.pushes()).length)),
  ).toEqual([1, 0, 0, 0, 0])
})

test("a push is tried again after a 500, and a 410 ends the subscription", async () => {
  const [flaky, gone] = [await subscribed("?first=500"), await subscribed("?first=410")]
  for (let orders = 0; orders < 2; orders++) {
    await desk.place([line(phone)])
    await queueIsEmpty()
  }
  const statuses = async (member) => (await member.pushes()).map(({ status }) => status)
  expect([await statuses(flaky), await statuses(gone)]).toEqual([[500, 201, 201], [410]])
})

test("only a session can subscribe, and only at a push service", async () => {
  const { api, subscription } = await subscribed()
  for (const endpoint of [
    "https://example.com/push",
    "https://fcm.googleapis.com.example.com/a",
    "https://fcm.googleapis.com@example.com/a",
  ]) {
    expect(said(await api.send("POST", PATH, { ...subscription, endpoint }))).toMatch(
      /^400 endpoint: This browser's push service/,
    )
  }
  expect(said(await admin.send("POST", PATH, subscription))).toMatch(
    /^400 Pushes end with their session/,
  )
})
