export const PRICES = [1200, 350]
export const STOCK = 4
export const COVERS = 2
export const NEXT = { new: "confirmed", confirmed: "dispatched", dispatched: "delivered" }

const DELIVERY = 250

/** All that the shop should know of an order for some phones, its line 0, and two covers. */
export class Order {
  status = "new"
  discount = 0
  gifts = 0
  returned = [0, 0]
  paid = 0
  units: number

  constructor(units: number) {
    this.units = units
  }

  get subtotal() {
    return this.units * PRICES[0] + COVERS * PRICES[1]
  }

  get exactTotal() {
    const share = Math.round((this.discount * this.units * PRICES[0]) / this.subtotal)
    const phones = (this.units - this.returned[0]) * (PRICES[0] - share / this.units)
    const covers = (COVERS - this.returned[1]) * (PRICES[1] - (this.discount - share) / COVERS)
    return phones + covers + DELIVERY - this.gifts
  }

  get total() {
    return Math.abs(Math.round(this.exactTotal))
  }

  get balance() {
    return (this.status === "cancelled" ? 0 : this.total) - this.paid
  }

  get payable() {
    return this.subtotal + DELIVERY - Math.round(this.discount + this.gifts) - this.paid
  }
}

/** Each method says whether the shop should allow a deed, and if so does it. */
export class Model {
  onHand = STOCK
  orders = [1, 2, 3].map((units) => new Order(units))
  /** The kinds of case that came up. */
  reached = new Set<string>()

  get reserved() {
    return this.orders.reduce((sum, o) => sum + (o.status === "confirmed" ? o.units : 0), 0)
  }

  step(order: Order, to: string) {
    const from = order.status
    if (to === from) return true
    if (to === "cancelled" ? !NEXT[from] : to !== NEXT[from]) return false
    if (to === "confirmed" && order.units > this.onHand - this.reserved) return false
    if (to === "dispatched") this.onHand -= order.units
    if (to === "cancelled" && from === "dispatched") this.onHand += order.units
    order.status = to
    this.reached.add(to)
    return true
  }

  edit(order: Order, units: number, discount: number) {
    if (units === order.units && discount === order.discount) return true
    if (!["new", "confirmed"].includes(order.status)) return false
    const needed = order.status === "confirmed" ? units - order.units : units
    if (units > order.units && needed > this.onHand - this.reserved) return false
    Object.assign(order, { units, discount })
    this.reached.add("edit")
    return true
  }

  move(order: Order, amount: number) {
    if (amount > 0 ? amount > order.payable : -amount > order.paid) return false
    const late = amount > order.balance ? ` late when ${order.status}` : ""
    this.reached.add(amount > 0 ? `pay${late}` : "refund")
    order.paid += amount
    return true
  }

  takeBack(order: Order, line: number, restock: boolean, refund: number) {
    if (order.status !== "delivered" || refund > order.paid) return false
    if (order.returned[line] === [order.units, COVERS][line]) return false
    const before = Math.max(order.total, order.paid)
    order.returned[line]++
    const gift = Math.max(refund - (before - Math.round(order.exactTotal)), 0)
    if (gift > 0) this.reached.add("gift")
    if (gift > order.exactTotal) this.reached.add("floor")
    if (order.exactTotal % 1) this.reached.add("uneven")
    order.gifts += Math.min(gift, order.exactTotal)
    order.paid -= refund
    if (restock && line === 0) this.onHand++
    this.reached.add(`return of line ${line}`)
    return true
  }
}
