import * as fc from "fast-check"
import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { booksOf, bought, kept } from "../support/books"
import { deskOf, newImei } from "../support/desk"
import { COVERS, Model, NEXT, PRICES, STOCK } from "../support/desk-model"
import { line } from "../support/orders"

const admin = await signInAsOwner()
const [desk, books] = [deskOf(admin), booksOf(admin)]
const [cover] = (await admin.createProduct({ price: PRICES[1] })).variants

const action = fc.record({
  // Mostly onward, or few orders would ever be delivered.
  kind: fc.constantFrom(
    ..."on on on on on on pay pay pay pay edit back back back refund refund any".split(" "),
    ..."adjust adjust undoStep undoStep undoEntry undoEntry undoEntry".split(" "),
  ),
  which: fc.constantFrom(0, 0, 1, 1, 1, 2),
  status: fc.constantFrom("new", "confirmed", "dispatched", "delivered", "cancelled", "cancelled"),
  units: fc.integer({ min: 1, max: 3 }),
  discount: fc.constantFrom(0, 101, 997),
  amount: fc.constantFrom(1, 300, 700, 1500, 1900),
  place: fc.nat(1),
  either: fc.boolean(),
})

/** `MODEL_SEEDS=200` tries more. */
const SEEDS = Array.from({ length: Number(process.env.MODEL_SEEDS ?? 14) }, (_, seed) => seed + 1)
const STEPS = 36

const reached = new Set()

test.each(SEEDS)(
  "every figure agrees with a simple model, through the deeds of seed %i",
  async (seed) => {
    const phone = await desk.stocked(0, PRICES[0])
    const allImeis = Array.from({ length: STOCK }, newImei)
    const costOf = (imeis) =>
      imeis.reduce((sum, imei) => sum + 700 + 2 ** allImeis.indexOf(imei), 0)
    kept(await books.buy(allImeis.map((imei) => bought(phone, 1, costOf([imei]), [imei]))))
    const itemsOf = (units) => [line(phone, units), line(cover, COVERS)]
    const model = new Model()
    const before = await desk.summary()
    const reportBefore = await books.report()
    const shown = []
    for (const { units } of model.orders)
      shown.push(await desk.read(await desk.place(itemsOf(units))))
    const entryIds = new Map()
    const sample = await fc.sample(action, { seed, numRuns: STEPS, unbiased: true })

    for (const [turn, deed] of sample.entries()) {
      const { kind, which, status, units, discount, amount, place, either } = deed
      const [order, real] = [model.orders[which], shown[which]]
      const entry = order.entries.at(-1)
      const lineId = real.items[place].id
      function step(to) {
        const isFirst = to === "dispatched" && order.status !== to
        const imeis = isFirst ? allImeis.slice(units - 1, units - 1 + order.units) : []
        return [
          model.step(order, to, imeis),
          desk.step(real, to, { imeis: { [real.items[0].id]: imeis } }),
        ]
      }
      const deeds = {
        on: () => step(NEXT[order.status] ?? status),
        any: () => step(status),
        pay: () => [model.pay(order, amount), desk.pay(real, amount)],
        refund: () => [
          model.refund(order, amount, either),
          desk.refund(real, amount, { goodwill: either }),
        ],
        adjust: () => [
          model.adjust(order, either ? amount : -amount),
          desk.adjust(real, either ? "discount" : "fee", amount),
        ],
        // An order with adjustments has a test of its own.
        edit: () =>
          order.entries.some(({ credit }) => credit)
            ? deeds.on()
            : [
                model.edit(order, units, discount),
                desk.edit(real, { items: itemsOf(units), discount }),
              ],
        back() {
          const imeis = place === 0 ? order.out.slice(0, 1) : []
          const input = {
            line_id: lineId,
            quantity: 1,
            imeis,
            restock: either,
            refund: either ? 0 : Math.min(amount, order.paid || amount),
          }
          return [model.takeBack(order, place, either, input.refund), desk.takeBack(real, input)]
        },
        undoStep() {
          const step = order.status
          return [model.undoStep(order), desk.undo(real, { step })]
        },
        undoEntry: () =>
          entry
            ? [model.undoEntry(order), desk.undo(real, { entry: entryIds.get(entry) })]
            : deeds.pay(),
      }
      const [may, answer] = deeds[kind]()

      const { status: code, body } = await answer
      const about = `turn ${turn}: ${JSON.stringify(deed)} ${body.message ?? ""}`
      expect(code, about).toBe(may ? 200 : 409)
      const read = (shown[which] = body.order ?? (await desk.read(real)))
      const added = order.entries.at(-1)
      if (added && !entryIds.has(added)) {
        const lists = { adjustment: read.adjustments, return: read.events.filter(({ id }) => id) }
        entryIds.set(added, (lists[added.kind] ?? read.payments).at(-1).id)
      }

      const [{ orders }, page, summary, { order: medusas }, level, history] = await Promise.all([
        desk.list({ q: `#${read.number}`, status: order.status }),
        desk.page(read),
        desk.summary(),
        admin.get(`/admin/orders/${read.id}?fields=summary`),
        phone.level(),
        phone.history(),
      ])
      const expected = { status: order.status, total: order.total, balance: order.balance }
      expect([read, orders[0], page], about).toMatchObject([expected, expected, expected])
      expect(read.subtotal - read.discount - read.returns + read.delivery_charge + read.fees).toBe(
        read.total,
      )
      expect(medusas.summary.current_order_total, about).toBeCloseTo(order.cost)
      expect(medusas.summary.transaction_total, about).toBe(order.paid)
      const all = (of) => model.orders.reduce((sum, each) => sum + of(each), 0)
      const due = ({ status, balance }) => (status === "delivered" ? Math.max(balance, 0) : 0)
      expect(summary.received.today - before.received.today, about).toBe(all(({ paid }) => paid))
      expect(summary.unpaid.amount - before.unpaid.amount, about).toBe(all(due))
      expect(summary.counts[order.status] - before.counts[order.status]).toBe(
        all(({ status }) => Number(status === order.status)),
      )
      const [report, stock] = await Promise.all([books.report(), books.stock(phone)])
      const isSold = ({ status }) => status === "delivered"
      const isSent = ({ status }) => status === "dispatched"
      const gone = (each) => costOf([...each.out, ...each.damaged])
      expect(report.sales - reportBefore.sales, about).toBe(
        all((each) => (isSold(each) || each.status === "cancelled" ? each.cost : 0)),
      )
      expect(report.returns - reportBefore.returns, about).toBe(all(({ returns }) => returns))
      expect(report.cost - reportBefore.cost, about).toBe(
        all((each) => (isSent(each) ? 0 : gone(each))),
      )
      expect(stock.worth, about).toBe(costOf(allImeis) - all(gone))

      expect(level, about).toEqual([model.onHand, model.reserved])
      expect(
        history.map((each) => parseInt(each)),
        about,
      ).toEqual(model.movements)
      const { imeis, returned_imeis } = read.items[0]
      expect(
        imeis.filter((imei) => !returned_imeis.includes(imei)),
        about,
      ).toEqual(order.out)
    }

    for (const imei of allImeis) {
      const out = (await desk.list({ q: imei })).imei_history.filter(
        ({ outcome }) => outcome === "out",
      )
      const holders = shown.filter((_, which) => model.orders[which].out.includes(imei))
      expect(out.map(({ number }) => number)).toEqual(holders.map(({ number }) => number))
    }
    for (const name of model.reached) reached.add(name)
  },
)

test("the seeds reach every kind of case", () => {
  const undone = "confirmed dispatched delivered cancelled payment refund adjustment return"
  expect([...reached].sort()).toEqual(
    [
      ..."confirmed dispatched delivered cancelled edit pay refund gift discount fee kept".split(
        " ",
      ),
      ...["pay late", "sold twice", "return of line 0", "return of line 1"],
      ...undone.split(" ").map((name) => `undo ${name}`),
    ].sort(),
  )
})
