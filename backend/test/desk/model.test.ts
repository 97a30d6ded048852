import * as fc from "fast-check"
import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { deskOf } from "../support/desk"
import { line } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)

const PRICE = 1200
const STOCK = 4
const NEXT = { new: "confirmed", confirmed: "dispatched", dispatched: "delivered" }

/** All that the shop should know of one order. Its discount is per unit, so nothing is rounded. */
interface Order {
  id: string
  line_id: string
  status: string
  units: number
  off: number
  returned: number
  paid: number
}

const totalOf = (order: Order) => (order.units - order.returned) * (PRICE - order.off) + 250
const balanceOf = (order: Order) => (order.status === "cancelled" ? 0 : totalOf(order)) - order.paid

class Model {
  onHand = STOCK
  orders: Order[] = []

  get reserved() {
    return this.orders.reduce((sum, o) => sum + (o.status === "confirmed" ? o.units : 0), 0)
  }

  // Each of these says whether the shop should allow it, and if so does it.

  step(order: Order, to: string) {
    const from = order.status
    if (to === from) return true
    if (to === "cancelled" ? !NEXT[from] : to !== NEXT[from]) return false
    if (to === "confirmed" && order.units > this.onHand - this.reserved) return false
    if (to === "dispatched") this.onHand -= order.units
    if (to === "cancelled" && from === "dispatched") this.onHand += order.units
    order.status = to
    return true
  }

  edit(order: Order, units: number, off: number) {
    if (units === order.units && off === order.off) return true
    if (!["new", "confirmed"].includes(order.status)) return false
    const needed = order.status === "confirmed" ? units - order.units : units
    if (units > order.units && needed > this.onHand - this.reserved) return false
    Object.assign(order, { units, off })
    return true
  }

  move(order: Order, amount: number) {
    if (amount > 0 ? amount > balanceOf(order) : -amount > order.paid) return false
    order.paid += amount
    return true
  }

  takeBack(order: Order, restock: boolean, refund: number) {
    if (order.status !== "delivered" || order.returned === order.units) return false
    if (refund > order.paid) return false
    order.returned++
    order.paid -= refund
    if (restock) this.onHand++
    return true
  }
}

const action = fc.record({
  // Mostly onward, or few orders would ever be delivered.
  kind: fc.constantFrom(..."on on on on on pay pay edit edit back back refund any".split(" ")),
  which: fc.nat(2),
  status: fc.constantFrom("new", "confirmed", "dispatched", "delivered", "cancelled", "cancelled"),
  units: fc.integer({ min: 1, max: 3 }),
  off: fc.constantFrom(0, 100),
  amount: fc.constantFrom(300, 700, 1000),
  restock: fc.boolean(),
})

test("stock, reservations and balances agree with a simple model after any sequence of steps", async () => {
  const allowed = new Set()
  const sequences = fc.array(action, { minLength: 20, maxLength: 20 })

  const property = fc.asyncProperty(sequences, async (actions) => {
    const phone = await desk.stocked(STOCK, PRICE)
    const model = new Model()
    for (const units of [1, 2, 3]) {
      const { id, items } = await desk.read(await desk.place([line(phone, units)]))
      model.orders.push({
        id,
        line_id: items[0].id,
        status: "new",
        units,
        off: 0,
        returned: 0,
        paid: 0,
      })
    }

    for (const { kind, which, status, units, off, amount, restock } of actions) {
      const order = model.orders[which]
      const { line_id } = order
      const step = (to) => [model.step(order, to), desk.step(order, to)]
      const refund = restock ? 0 : amount
      const [may, answer] = {
        on: () => step(NEXT[order.status] ?? status),
        any: () => step(status),
        pay: () => [model.move(order, amount), desk.pay(order, amount)],
        refund: () => [model.move(order, -amount), desk.refund(order, amount)],
        edit: () => [
          model.edit(order, units, off),
          desk.edit(order, { items: [line(phone, units)], discount: units * off }),
        ],
        back: () => [
          model.takeBack(order, restock, refund),
          desk.takeBack(order, { line_id, quantity: 1, restock, refund }),
        ],
      }[kind]()

      const { status: code, body } = await answer
      expect(code, `${kind}: ${body.message}`).toBe(may ? 200 : 409)
      if (may) allowed.add(["on", "any"].includes(kind) ? order.status : kind)
      const read = body.order ?? (await desk.read(order))
      // The list is worked out in SQL, and the order from Medusa's own totals.
      const [row] = (await desk.list({ q: `#${read.number}` })).orders
      const expected = { status: order.status, total: totalOf(order), balance: balanceOf(order) }
      expect([read, row]).toMatchObject([expected, expected])
      expect(await phone.level()).toEqual([model.onHand, model.reserved])
    }
  })

  // Each step is slow, so the seed is one whose two runs reach every kind of step.
  await fc.assert(property, { seed: 2378, numRuns: 2, endOnFailure: true })
  expect([...allowed]).toEqual(
    expect.arrayContaining(
      "confirmed dispatched delivered cancelled pay refund edit back".split(" "),
    ),
  )
})
