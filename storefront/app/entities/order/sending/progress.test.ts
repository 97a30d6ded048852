import { describe, expect, it } from "vitest"
import { isSameOrder, type OrderContents } from "./request"
import { nextRequest, NO_PROGRESS, withAnswer, type Progress } from "./progress"
import { outcomeFor, stageOf } from "./stage"

const [phone, cover] = [
  { variant_id: "phone", quantity: 1 },
  { variant_id: "cover", quantity: 2 },
]
const contents: OrderContents = {
  items: [phone, cover],
  prices: [50_000, 1000],
  pickup: false,
  customer: { name: "Ali", city: "Lahore" },
  expected_total: 52_250,
}
const REFUSAL = { refused: true } as const
const order = { number: 12, url: "https://shop.example/orders/TOKEN" }
const request = nextRequest(NO_PROGRESS, contents, "copy")
const pressed: Progress = { attempt: { request, refused: false }, recorded: null }

describe("a press", () => {
  it("repeats the key while the shop hasn't answered", () => {
    expect(nextRequest(pressed, contents, "whatsapp")).toEqual({ ...request, channel: "whatsapp" })
  })

  it.each<Partial<OrderContents>>([
    { items: [phone] },
    { items: [phone, { ...cover, quantity: 3 }] },
    { pickup: true },
    { customer: { name: "Ali" } },
    { expected_total: 53_250 },
    { prices: [49_000, 1500] },
  ])("takes a new key after a change to %j", (change) => {
    expect(nextRequest(pressed, { ...contents, ...change }, "copy").key).not.toBe(request.key)
  })

  it("takes a new key after a refusal", () => {
    expect(nextRequest(withAnswer(pressed, request, REFUSAL), contents, "copy").key).not.toBe(
      request.key,
    )
  })

  it("replaces those before it that got no answer, even after a refusal in between", () => {
    const second = nextRequest(pressed, { ...contents, pickup: true }, "copy")
    const refused = withAnswer(
      { ...pressed, attempt: { request: second, refused: false } },
      second,
      REFUSAL,
    )
    expect(nextRequest(refused, contents, "copy").replaces_keys).toEqual([request.key])
  })
})

describe("the shop's answer", () => {
  it("turns the attempt into a recorded order", () => {
    expect(withAnswer(pressed, request, order)).toEqual({
      attempt: null,
      recorded: { request, ...order },
    })
  })

  it("changes nothing once a later press has overtaken it", () => {
    expect(withAnswer(pressed, { ...request, key: "earlier" }, order)).toBe(pressed)
  })
})

it("an order is the same in whatever order its lines and details stand", () => {
  const shuffled = {
    ...contents,
    items: [cover, phone],
    prices: [1000, 50_000],
    customer: { city: "Lahore", name: "Ali" },
  }
  expect(isSameOrder(contents, shuffled)).toBe(true)
})

describe("the stage", () => {
  const recorded = withAnswer(pressed, request, order)
  const changed = { ...contents, pickup: true }
  const changing = {
    ...recorded,
    attempt: { request: nextRequest(recorded, changed, "copy"), refused: false },
  }

  it.each([
    ["ready", NO_PROGRESS, contents, {}],
    ["waiting", pressed, contents, {}],
    ["unanswered", pressed, contents, { failed: true }],
    ["ready", pressed, changed, { failed: true }],
    ["refused", withAnswer(pressed, request, REFUSAL), contents, {}],
    ["recorded", recorded, contents, {}],
    ["ready", recorded, changed, {}],
    ["ready", recorded, contents, { status: "confirmed" }],
    ["ready", changing, contents, {}],
  ])("is %s in case %#", (name, progress, shown, facts) => {
    expect(stageOf(progress, shown, { status: "new", failed: false, ...facts }).name).toBe(name)
  })
})

it.each([
  ["replaced", {}, false],
  ["told", {}, true],
  ["stays", { paid: 300 }, false],
  ["stays", { status: "confirmed" }, true],
  ["stays", { replaceable: false }, false],
  ["cancelled", { status: "cancelled" }, false],
])("an earlier order is %s with %j, unreachable: %s", (fate, facts, unreachable) => {
  const earlier = {
    number: 12,
    token: "TOKEN",
    items: [],
    replaceable: true,
    status: "new",
    paid: 0,
    ...facts,
  }
  expect(outcomeFor(earlier, earlier, unreachable).fate).toBe(fate)
})

it("does not call an earlier order delivered once it has all come back", () => {
  const titleWith = (returned: number) => {
    const order = { number: 7, status: "delivered", paid: 0, items: [{ quantity: 2, returned }] }
    return outcomeFor(order, order, false).title
  }
  expect([titleWith(1), titleWith(2)]).toEqual([
    "Order #7 is already delivered",
    "Order #7 was returned",
  ])
})
