import { expect, test } from "vitest"
import { replyKindOf, fillReply, STANDARD_REPLIES } from "./order-replies"

const url = "https://shop.example/orders/abc"
const order = {
  customer: { name: "Ayesha" },
  number: 12,
  total: 50_250,
  balance: 45_250,
  items: [],
  courier: "TCS",
  tracking_number: "779412",
  url,
}

test("a reply says what the order does", () => {
  expect(fillReply(STANDARD_REPLIES.dispatched, order)).toBe(
    `Hello Ayesha, order #12 is on its way.\nCourier: TCS\nTracking number: 779412\nTo pay: Rs. 45,250\n${url}`,
  )
})

test("what the order lacks leaves no hole", () => {
  const bare = { ...order, customer: {}, balance: 0, courier: null, tracking_number: null }

  expect(fillReply(STANDARD_REPLIES.dispatched, bare)).toBe(
    `Hello, order #12 is on its way.\n${url}`,
  )
  expect(fillReply("Salam {name}!\n{link}", bare)).toBe(`Salam!\n${url}`)
})

test.each(["delivered", "returned", "cancelled"] as const)(
  "the reply of an order that is %s names a refund, if there was one",
  (kind) => {
    const replyWith = (refunded: number) =>
      fillReply(STANDARD_REPLIES[kind], { ...order, refunded })

    expect(replyWith(1500)).toContain("\nRefunded: Rs. 1,500\n")
    expect(replyWith(0)).not.toContain("Refunded")
  },
)

test("a reworded reply without the link gets it, and keeps unknown braces", () => {
  expect(fillReply("{Name} صاحب، کل {total} {x}", order)).toBe(
    `Ayesha صاحب، کل Rs. 50,250 {x}\n${url}`,
  )
})

test("a customer's name stays text", () => {
  expect(fillReply("{name} {link}", { ...order, customer: { name: "{total} $&" } })).toBe(
    `{total} $& ${url}`,
  )
})

test("a plan's reminder is the reply from the day that a part is due", () => {
  const kindWith = (due: number) =>
    replyKindOf({
      status: "delivered",
      pickup: false,
      parcel_state: null,
      items: [{ quantity: 1, returned: 0 }],
      plan: { parts: [], missed: 0, due },
    })

  expect([kindWith(0), kindWith(6000)]).toEqual(["delivered", "missed"])
})

test("an order that has all come back is not called complete", () => {
  const kindWith = (returned: number) =>
    replyKindOf({
      status: "delivered",
      pickup: false,
      parcel_state: null,
      plan: null,
      items: [{ quantity: 2, returned }],
    })

  expect([kindWith(1), kindWith(2)]).toEqual(["delivered", "returned"])
})

test("a delivered order's reply names the part that was taken back", () => {
  const items = [
    { title: "Cover", returned: 2 },
    { title: "Galaxy A15", returned: 0 },
  ]
  expect(fillReply(STANDARD_REPLIES.delivered, { ...order, items })).toContain(
    "\nTaken back: 2 × Cover\n",
  )
  expect(fillReply(STANDARD_REPLIES.delivered, order)).not.toContain("Taken back")
})
