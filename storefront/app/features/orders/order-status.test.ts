import { describe, expect, it } from "vitest"
import type { OrderStatus } from "#contract/order"
import { orderSteps } from "./order-status"

const at = "2026-03-05T16:30:00Z"
const historyOf = (...statuses: OrderStatus[]) => statuses.map((status) => ({ status, at }))

describe("an order's steps", () => {
  it("go on from its history to what is still to come", () => {
    const history = historyOf("new", "confirmed")
    expect(orderSteps({ status: "confirmed", history })).toEqual([
      ...history,
      { status: "dispatched", at: null },
      { status: "delivered", at: null },
    ])
  })

  it("end with a return", () => {
    const history = historyOf("new", "delivered")
    const steps = orderSteps({ status: "delivered", history, returned_at: at })
    expect(steps).toEqual([...history, { status: "returned", at }])
  })

  it.each(["cancelled", "delivered"] as const)("end when it is %s", (status) => {
    const history = historyOf("new", status)
    expect(orderSteps({ status, history })).toEqual(history)
  })
})
