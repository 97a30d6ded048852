export const PRICES = [1200, 350]
export const STOCK = 5
export const COVERS = 3
export const NEXT = { new: "confirmed", confirmed: "dispatched", dispatched: "delivered" }

const DELIVERY = 250
const BEFORE = { confirmed: "new", dispatched: "confirmed", delivered: "dispatched" }

const sum = (rows, of) => rows.reduce((all, row) => all + of(row), 0)

/** What one form recorded. `credit` lowers the total, and `shares` are a refund's by payment. */
interface Entry {
  kind: "payment" | "refund" | "adjustment" | "return"
  money: number
  credit: number
  whileCancelled?: boolean
  shares?: Map<Entry, number>
  back?: { place: number; restock: boolean; imei?: string }
}

/** All that the shop should know of an order for some phones, its line 0, and some covers. */
export class Order {
  status = "new"
  beforeCancelling = ""
  discount = 0
  entries: Entry[] = []
  /** One for each phone that was dispatched. */
  imeis: string[] = []
  units: number

  constructor(units: number) {
    this.units = units
  }

  returned(place: number) {
    return this.entries.filter(({ back }) => back?.place === place).length
  }

  /** What so many units of a line cost, after their share of the discount. */
  worth(place: number, count: number) {
    const [phones, covers] = [this.units * PRICES[0], COVERS * PRICES[1]]
    const share = Math.round((this.discount * phones) / (phones + covers))
    const cost = [phones - share, covers - (this.discount - share)][place]
    return Math.ceil((cost * count) / [this.units, COVERS][place] - 0.5)
  }

  get returns() {
    return sum([0, 1], (place) => this.worth(place, this.returned(place)))
  }

  get total() {
    const goods = this.worth(0, this.units) + this.worth(1, COVERS)
    return Math.max(goods - this.returns + DELIVERY - sum(this.entries, (each) => each.credit), 0)
  }

  /** What the customer is to pay in all. */
  get cost() {
    if (this.status !== "cancelled") return this.total
    return sum(this.entries, ({ whileCancelled, credit }) => (whileCancelled ? -credit : 0))
  }

  get paid() {
    return sum(this.entries, ({ money }) => money)
  }

  get balance() {
    return this.cost - this.paid
  }

  get out() {
    const isSent = ["dispatched", "delivered"].includes(this.status)
    const isBack = (imei) => this.entries.some(({ back }) => back?.imei === imei)
    return isSent ? this.imeis.filter((imei) => !isBack(imei)) : []
  }

  get damaged() {
    return this.entries.flatMap(({ back }) => (back?.imei && !back.restock ? back.imei : []))
  }

  refundedOf(payment: Entry) {
    return sum(this.entries, ({ shares }) => shares?.get(payment) ?? 0)
  }

  /** A refund comes out of the oldest payments. */
  sharesOf(amount: number) {
    const shares = new Map<Entry, number>()
    for (const payment of this.entries.filter(({ kind }) => kind === "payment")) {
      shares.set(payment, Math.min(amount, payment.money - this.refundedOf(payment)))
      amount -= shares.get(payment)
    }
    return shares
  }
}

/** Each method says whether the shop should allow a deed, and if so does it. */
export class Model {
  /** Each phone was bought at a cost of its own. */
  movements: number[] = Array(STOCK).fill(1)
  orders = [1, 2, 3].map((units) => new Order(units))
  /** The kinds of case that came up. */
  reached = new Set<string>()

  get onHand() {
    return sum(this.movements, Number)
  }

  get reserved() {
    return sum(this.orders, (order) => (order.status === "confirmed" ? order.units : 0))
  }

  get free() {
    return this.onHand - this.reserved
  }

  areInShop(imeis: string[], isUndoing = false) {
    const isSold = imeis.some((imei) => this.orders.some(({ out }) => out.includes(imei)))
    if (isSold) this.reached.add("sold twice")
    const entries = this.orders.flatMap((order) => order.entries)
    const isAside = ({ back }: Entry) => back && !back.restock && imeis.includes(back.imei)
    return !isSold && (isUndoing || !entries.some(isAside))
  }

  did(name: string) {
    return Boolean(this.reached.add(name))
  }

  step(order: Order, to: string, imeis: string[]) {
    const from = order.status
    if (to === from) return true
    if (to === "cancelled" ? !NEXT[from] : to !== NEXT[from]) return false
    if (to === "confirmed" && order.units > this.free) return false
    if (to === "dispatched") {
      if (!this.areInShop(imeis)) return false
      this.movements.push(-order.units)
      order.imeis = imeis
    }
    if (to === "cancelled" && from === "dispatched") this.movements.push(order.units)
    Object.assign(order, { status: to, beforeCancelling: from })
    return this.did(to)
  }

  undoStep(order: Order) {
    const from = order.status
    const to = from === "cancelled" ? order.beforeCancelling : BEFORE[from]
    if (!to || order.returned(0) + order.returned(1) > 0) return false
    if (from === "cancelled") {
      if (order.cost !== 0 || (to !== "new" && order.units > this.free)) return false
      if (to === "dispatched" && !this.areInShop(order.imeis)) return false
      if (to === "dispatched") this.movements.push(-order.units)
    }
    if (from === "dispatched") this.movements.push(order.units)
    order.status = to
    return this.did(`undo ${from}`)
  }

  edit(order: Order, units: number, discount: number) {
    if (units === order.units && discount === order.discount) return true
    if (!["new", "confirmed"].includes(order.status)) return false
    const needed = order.status === "confirmed" ? units - order.units : units
    if (units > order.units && needed > this.free) return false
    Object.assign(order, { units, discount })
    return this.did("edit")
  }

  pay(order: Order, money: number) {
    if (money > order.total + order.returns - order.paid) return false
    order.entries.push({ kind: "payment", money, credit: 0 })
    return this.did(order.balance < 0 ? "pay late" : "pay")
  }

  adjust(order: Order, credit: number, more: Partial<Entry> = {}) {
    if (credit > order.cost) return false
    const whileCancelled = order.status === "cancelled"
    order.entries.push({ kind: "adjustment", money: 0, credit, whileCancelled, ...more })
    return this.did(more.kind ?? (credit > 0 ? "discount" : whileCancelled ? "kept" : "fee"))
  }

  refund(order: Order, amount: number, goodwill: boolean) {
    const refund = { kind: "refund", money: -amount, shares: order.sharesOf(amount) } as const
    return amount <= order.paid && this.adjust(order, goodwill ? amount : 0, refund)
  }

  takeBack(order: Order, place: number, restock: boolean, refund: number) {
    const returned = order.returned(place)
    if (order.status !== "delivered" || refund > order.paid) return false
    if (returned === [order.units, COVERS][place]) return false
    const left = order.total - (order.worth(place, returned + 1) - order.worth(place, returned))
    const owed = Math.max(order.total, order.paid) - Math.max(left, 0)
    const gift = Math.max(refund - owed, 0)
    if (gift > 0) this.did("gift")
    order.entries.push({
      ...{ kind: "return", money: -refund, shares: order.sharesOf(refund) },
      credit: Math.min(gift, left),
      back: { place, restock, imei: place === 0 ? order.out[0] : undefined },
    })
    if (restock && place === 0) this.movements.push(1)
    return this.did(`return of line ${place}`)
  }

  /** Of the newest entry. */
  undoEntry(order: Order) {
    const entry = order.entries.at(-1)!
    const { kind, credit, back } = entry
    if (order.status === "cancelled" && credit !== 0 && !entry.whileCancelled) return false
    if (!back && -credit > order.cost) return false
    if (back?.imei && !this.areInShop([back.imei], true)) return false
    if (back?.restock && back.place === 0) {
      if (this.free < 1) return false
      this.movements.push(-1)
    }
    order.entries.pop()
    return this.did(`undo ${kind}`)
  }
}
