import { describe, expect, it } from "vitest"
import { isSameOrder, type OrderContents } from "./order-request"
import { nextRequest, NO_PROGRESS, withAnswer, type Progress } from "./progress"

const [phone, cover] = [
  { variant_id: "phone", quantity: 1 },
  { variant_id: "cover", quantity: 2 },
]
const contents: OrderContents = {
  items: [phone, cover],
  pickup: false,
  customer: { name: "Ali", city: "Lahore" },
  expected_total: 52_250,
}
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
  ])("takes a new key after a change to %j", (change) => {
    expect(nextRequest(pressed, { ...contents, ...change }, "copy").key).not.toBe(request.key)
  })

  it("takes a new key after a refusal", () => {
    expect(nextRequest(withAnswer(pressed, request, null), contents, "copy").key).not.toBe(
      request.key,
    )
  })

  it("replaces the recorded order, even after a refusal in between", () => {
    const recorded = withAnswer(pressed, request, order)
    const second = nextRequest(recorded, { ...contents, pickup: true }, "copy")
    const attempt = { request: second, refused: false }
    const refused = withAnswer({ ...recorded, attempt }, second, null)
    expect(nextRequest(refused, contents, "copy").replaces).toBe("TOKEN")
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
  const shuffled = { ...contents, items: [cover, phone], customer: { city: "Lahore", name: "Ali" } }
  expect(isSameOrder(contents, shuffled)).toBe(true)
})
