import * as fc from "fast-check"
import { expect, test } from "vitest"
import { signInAsOwner, unique } from "../support/admin"
import { booksOf, bought, today, usedPhone } from "../support/books"
import { deskOf } from "../support/desk"
import { line } from "../support/orders"

const admin = await signInAsOwner()
const [desk, books] = [deskOf(admin), booksOf(admin)]

const PRICE = 1500
const KINDS = ["buy", "sell", "correct", "sendBack", "count", "pay", "tradeIn", "plan"]

const action = fc.record({
  kind: fc.constantFrom(...KINDS, "buy", "sell", "sell"),
  units: fc.integer({ min: 1, max: 4 }),
  cost: fc.integer({ min: 900, max: 1100 }),
  which: fc.nat(9),
})

const sum = (rows, of) => rows.reduce((all, row) => all + of(row), 0)

/** Units that move with a purchase's line have its cost. The others leave with the average. */
function replay(moves) {
  const pool = { on_hand: 0, worth: 0, cost: 0 }
  for (const { change, purchase, isSale } of moves) {
    const worth = purchase
      ? change * purchase.cost
      : -Math.round((pool.worth * -change) / pool.on_hand)
    pool.on_hand += change
    pool.worth = pool.on_hand && pool.worth + worth
    if (isSale) pool.cost -= worth
  }
  return pool
}

const reached = new Set()

test.each([1, 2, 3, 4, 5])(
  "the books agree with a simple model, through the deeds of seed %i",
  async (seed) => {
    const [phone, supplier, before] = [
      await desk.stocked(0, PRICE),
      unique("Supplier"),
      (await books.cash()).expected,
    ]
    const [moves, purchases, sales] = [[], [], []]
    let paid = 0

    const sample = await fc.sample(action, { seed, numRuns: 30, unbiased: true })
    for (const [turn, deed] of sample.entries()) {
      const { units, cost, which } = deed
      const [purchase, sale, { on_hand }] = [
        purchases[which % purchases.length],
        sales[which % sales.length],
        replay(moves),
      ]
      const kind = !purchase
        ? "buy"
        : !sale && ["tradeIn", "plan"].includes(deed.kind)
          ? "sell"
          : deed.kind
      const left = purchase?.quantity - purchase?.returned

      // Whether the shop should allow it, the request, and what it changes.
      const deeds = {
        buy: () => [
          true,
          books.buy([bought(phone, units, cost)], { supplier }),
          (body) => {
            purchases.push({ ...body.purchase, quantity: units, returned: 0, cost })
            moves.push({ change: units, purchase: purchases.at(-1) })
          },
        ],
        sell: () => [
          units <= on_hand,
          desk.enter({ items: [line(phone, units)], counter: { method: "cash", amount: 500 } }),
          (body) => {
            sales.push({ id: body.order.id, total: units * PRICE, paid: 500 })
            moves.push({ change: -units, isSale: true })
          },
        ],
        correct: () => [
          units >= purchase.returned && purchase.quantity - units <= on_hand,
          books.correct(purchase, { quantity: units, unit_cost: cost }),
          () => {
            moves.push({ change: units - purchase.quantity, purchase })
            Object.assign(purchase, { quantity: units, cost })
          },
        ],
        sendBack: () => [
          units <= Math.min(left, on_hand),
          books.sendBack(purchase, units),
          () => {
            purchase.returned += units
            moves.push({ change: -units, purchase })
          },
        ],
        count: () => [
          on_hand > 0,
          books.count(phone, on_hand, on_hand - 1),
          () => moves.push({ change: -1 }),
        ],
        pay: () => [
          true,
          books.enter("payment", cost, { supplier, method: "cash" }),
          () => (paid += cost),
        ],
        tradeIn: () => [
          true,
          books.buyUsed(usedPhone({ cost, order_id: sale.id })),
          () => (sale.paid += cost),
        ],
        plan: () => [
          true,
          books.plan(
            sale,
            [
              [today(), sale.total],
              ["2999-01-01", cost],
            ],
            { fee: cost },
          ),
          () => (sale.total += cost),
        ],
      }
      const [may, answer, change] = deeds[kind]()
      const { status, body } = await answer
      const about = `turn ${turn}: ${kind} ${JSON.stringify(deed)} ${body.message ?? ""}`
      expect(status, about).toBeOneOf(may ? [200] : [400, 409])
      if (may) change(body)
      if (may) reached.add(kind)

      const { cost: sold, ...stock } = replay(moves)
      const total = sum(sales, (each) => each.total)
      expect(await books.stock(phone), about).toMatchObject(stock)
      expect(await books.salesOf(phone), about).toMatchObject({
        sales: total,
        cost: sold,
        profit: total - sold,
      })
      expect(await books.owed(supplier), about).toBe(
        sum(purchases, (each) => (each.quantity - each.returned) * each.cost) - paid,
      )
      expect((await books.cash()).expected - before, about).toBe(500 * sales.length - paid)
      if (sale)
        expect(await desk.read(sale), about).toMatchObject({ balance: sale.total - sale.paid })
    }
  },
)

test("the seeds reach every kind of deed", () => {
  expect([...reached].sort()).toEqual(KINDS.toSorted())
})
