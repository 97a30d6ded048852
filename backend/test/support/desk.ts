import { randomInt, randomUUID } from "node:crypto"
import type { Admin } from "./admin"
import { checkout, tokenOf } from "./orders"

export const DESK = "/admin/chat-orders"

/** A number that no other test's orders have. */
export const newPhone = () => `0300${randomInt(1_000_000, 9_999_999)}`

export const newTrackingNumber = () => String(randomInt(1e13, 1e14))

/** With all that a courier asks for. */
export const newRecipient = () => ({
  name: "Ayesha Khan",
  phone: newPhone(),
  city: "Lahore",
  address: "House 12, Street 4, Gulberg",
})

export function fileForm(content: string | Buffer, name = "statement.csv") {
  const form = new FormData()
  form.append("file", new Blob([content]), name)
  return form
}

export function newImei() {
  const body = String(randomInt(1e13, 1e14))
  const sum = [...body].reduce((all, d, place) => all + Number(place % 2 ? "0246813579"[d] : d), 0)
  return body + ((10 - (sum % 10)) % 10)
}

/** The order desk, as one member of staff works it. Writes give the whole answer. */
export function deskOf(admin: Admin, staff: Pick<Admin, "get" | "send"> = admin) {
  const write = (order, part, body) => staff.send("POST", `${DESK}/${order.id}${part}`, body)
  const keyed = (part: string) => (order, body) =>
    write(order, part, { key: randomUUID(), ...body })
  const read = async (order) => (await staff.get(`${DESK}/${order.id}`)).order
  const step = (order, status: string, more = {}) => write(order, "/status", { status, ...more })

  return {
    read,
    step,
    pay: (order, amount, more = {}) =>
      keyed("/payments")(order, { amount, method: "cash", ...more }),
    refund: (order, amount, more = {}) =>
      keyed("/refunds")(order, { amount, method: "cash", ...more }),
    takeBack: keyed("/returns"),
    note: keyed("/notes"),
    adjust: (order, kind, amount, more = {}) =>
      keyed("/adjustments")(order, { kind, amount, ...more }),
    undo: (order, mistake) => keyed("/undo")(order, { reason: "A slip", ...mistake }),
    correct: (order, parcel) => write(order, "/parcel", parcel),
    enter: (body) => staff.send("POST", DESK, { key: randomUUID(), ...body }),
    list: (query = {}) => staff.get(`${DESK}?${new URLSearchParams(query)}`),
    summary: async () => (await staff.get(`${DESK}/summary`)).summary,
    page: async (order) => (await admin.store.get(`/store/chat-orders/${tokenOf(order)}`)).order,

    async edit(order, terms) {
      return write(order, "", { revision: (await read(order)).revision, ...terms })
    },

    /** An order from a shopper's checkout. */
    async place(items, more = {}) {
      return done(await checkout(admin.store, items, more))
    },

    /** Takes each step, and gives the order as the last one leaves it. */
    async advance(order, ...statuses: string[]) {
      for (const status of statuses) order = done(await step(order, status))
      return order
    },

    /** An order that has left by PostEx. */
    async ship(items, more = {}) {
      const order = done(
        await step(
          done(await checkout(admin.store, items, { customer: newRecipient() })),
          "confirmed",
        ),
      )
      return done(
        await step(order, "dispatched", {
          courier: "PostEx",
          tracking_number: newTrackingNumber(),
          ...more,
        }),
      )
    },

    /** A variant whose stock is counted, and a way to read its units on hand and reserved. */
    async stocked(stock: number, price = 1000, more = {}) {
      const product = await admin.createProduct({ variants: [{ price, stock, ...more }] })
      const item = await admin.inventoryItemOf(product.variants[0].id)
      async function level() {
        const { inventory_levels } = await admin.get(
          `/admin/inventory-items/${item}/location-levels`,
        )
        return [inventory_levels[0].stocked_quantity, inventory_levels[0].reserved_quantity]
      }
      const { id } = product.variants[0]
      return { id, product, item, level, history: () => historyOf(admin, id) }
    },
  }
}

/** A variant's movements, oldest first, each as `-2 sale`. */
export async function historyOf(admin: Admin, variantId: string) {
  const { movements } = await admin.get(`/admin/stock-movements?variant_id=${variantId}&limit=100`)
  return movements.map(({ change, reason }) => `${change} ${reason}`).reverse()
}

/** The order of an answer that has to be a success. */
export function done({ status, body }) {
  if (status !== 200) throw new Error(`${status} ${JSON.stringify(body)}`)
  return body.order
}

/** A refusal in one line. */
export const said = ({ status, body }) => `${status} ${body.message}`
