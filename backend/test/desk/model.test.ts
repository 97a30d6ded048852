import * as fc from "fast-check"
import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { deskOf } from "../support/desk"
import { COVERS, Model, NEXT, PRICES, STOCK } from "../support/desk-model"
import { line } from "../support/orders"

const admin = await signInAsOwner()
const desk = deskOf(admin)

const action = fc.record({
  // Mostly onward, or few orders would ever be delivered.
  kind: fc.constantFrom(
    ..."on on on on on pay pay pay edit edit back back back refund any".split(" "),
  ),
  which: fc.constantFrom(0, 1, 1, 1, 2),
  status: fc.constantFrom("new", "confirmed", "dispatched", "delivered", "cancelled", "cancelled"),
  units: fc.integer({ min: 1, max: 3 }),
  discount: fc.constantFrom(0, 101, 997),
  amount: fc.constantFrom(300, 700, 1500, 1900),
  place: fc.nat(1),
  restock: fc.boolean(),
})

const CASES = [
  ..."confirmed dispatched delivered cancelled edit pay refund gift floor uneven".split(" "),
  ...["pay late when cancelled", "pay late when delivered", "return of line 0", "return of line 1"],
]

test("stock, reservations and balances agree with a simple model after any sequence of steps @slow", async () => {
  const reached = new Set()
  const sequences = fc.array(action, { minLength: 22, maxLength: 22 })
  const [cover] = (await admin.createProduct({ price: PRICES[1] })).variants

  const property = fc.asyncProperty(sequences, async (actions) => {
    const phone = await desk.stocked(STOCK, PRICES[0])
    const itemsOf = (units) => [line(phone, units), line(cover, COVERS)]
    const model = new Model()
    const placed = []
    for (const { units } of model.orders) {
      placed.push(await desk.read(await desk.place(itemsOf(units))))
    }

    for (const { kind, which, status, units, discount, amount, place, restock } of actions) {
      const [order, real] = [model.orders[which], placed[which]]
      const step = (to) => [model.step(order, to), desk.step(real, to)]
      const refund = restock ? 0 : amount
      const [may, answer] = {
        on: () => step(NEXT[order.status] ?? status),
        any: () => step(status),
        pay: () => [model.move(order, amount), desk.pay(real, amount)],
        refund: () => [model.move(order, -amount), desk.refund(real, amount)],
        edit: () => [
          model.edit(order, units, discount),
          desk.edit(real, { items: itemsOf(units), discount }),
        ],
        back: () => [
          model.takeBack(order, place, restock, refund),
          desk.takeBack(real, { line_id: real.items[place].id, quantity: 1, restock, refund }),
        ],
      }[kind]()

      const { status: code, body } = await answer
      expect(code, `${kind}: ${body.message}`).toBe(may ? 200 : 409)
      const read = body.order ?? (await desk.read(real))
      // The list is worked out in SQL, and the order from Medusa's own totals.
      const [row] = (await desk.list({ q: `#${read.number}`, status: order.status })).orders
      const expected = { status: order.status, total: order.total, balance: order.balance }
      expect([read, row]).toMatchObject([expected, expected])
      expect(read.subtotal - read.discount - read.returns + read.delivery_charge).toBe(read.total)
      expect(await phone.level()).toEqual([model.onHand, model.reserved])
    }
    for (const name of model.reached) reached.add(name)
  })

  // Each step is slow, so the seed is one whose two runs reach every case.
  await fc.assert(property, { seed: 64107, numRuns: 2, endOnFailure: true })
  expect([...reached]).toEqual(expect.arrayContaining(CASES))
})
