import { describe, expect, it } from "vitest"
import { orderSteps } from "./order-status"

const day = (number: number) => `2026-03-0${number}T16:30:00Z`
const historyOf = (...statuses: string[]) =>
  statuses.map((status, place) => ({ status, at: day(place + 1) }))
const stepsOf = (order) =>
  orderSteps({
    items: [{ quantity: 2, returned: 0 }],
    transfers: [],
    return_times: [],
    ...order,
  }).map(({ name, amount, at }) => [amount ? `${name} ${amount}` : name, at])

describe("an order's steps", () => {
  it("go on from its history to what is still to come", () => {
    expect(stepsOf({ status: "confirmed", history: historyOf("new", "confirmed") })).toEqual([
      ["Placed", day(1)],
      ["Confirmed", day(2)],
      ["Dispatched", null],
      ["Delivered", null],
    ])
  })

  it.each(["cancelled", "delivered"])("end when it is %s", (status) => {
    expect(stepsOf({ status, history: historyOf("new", status) })).toHaveLength(2)
  })

  it("have each payment, return and refund in its place", () => {
    const order = {
      status: "delivered",
      history: historyOf("new", "delivered"),
      items: [{ quantity: 2, returned: 2 }],
      transfers: [
        { amount: 2250, at: day(3) },
        { amount: -1000, at: day(5) },
      ],
      return_times: [day(4), day(6)],
    }
    expect(stepsOf(order).slice(2)).toEqual([
      ["Paid 2250", day(3)],
      ["Partly returned", day(4)],
      ["Refunded 1000", day(5)],
      ["Returned", day(6)],
    ])
  })
})
