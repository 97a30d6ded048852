import { randomUUID } from "node:crypto"
import { shopDay } from "#contract/time"
import { unique, type Admin } from "./admin"
import { newImei } from "./desk"

export const today = () => shopDay(Date.now())

export const bought = (
  variant: { id: string },
  quantity: number,
  unit_cost?: number,
  imeis?: string[],
) => ({ variant_id: variant.id, quantity, unit_cost, imeis })

export const usedPhone = (more = {}) => ({
  title: unique("Used"),
  condition: "used",
  imeis: [newImei()],
  cost: 30_000,
  price: 36_000,
  seller: { name: "Bilal Ahmed" },
  ...more,
})

/** The purchase of an answer that has to be a success. */
export function kept({ status, body }) {
  if (status !== 200) throw new Error(`${status} ${JSON.stringify(body)}`)
  return body.purchase
}

/** The owner's books. Writes give the whole answer. */
export function booksOf(api: Pick<Admin, "get" | "send">) {
  const write = (path: string, body) =>
    api.send("POST", `/admin/${path}`, { key: randomUUID(), ...body })
  const read = (path: string, query) => api.get(`/admin/${path}?${new URLSearchParams(query)}`)
  const report = async (query = {}) =>
    (await read("reports/sales", { from: today(), to: today(), ...query })).report

  return {
    read,
    report,
    buy: (lines, more = {}) => write("purchases", { lines, ...more }),
    buyUsed: (phone) => write("used-phones", phone),
    correct({ id, lines: [line] }, change, more = {}) {
      const { quantity, unit_cost, imeis } = line
      return write(`purchases/${id}`, {
        lines: [{ id: line.id, quantity, unit_cost, imeis, ...change }],
        ...more,
      })
    },
    sendBack: ({ id, lines }, quantity = 1, more = {}) =>
      write(`purchases/${id}/returns`, { line_id: lines[0].id, quantity, ...more }),
    enter: (kind: string, amount: number, more = {}) =>
      write("book-entries", { kind, amount, ...more }),
    count: ({ id }, shown: number, counted: number, more = {}) =>
      write("stock-counts", { lines: [{ variant_id: id, shown, counted }], ...more }),
    setCost: ({ id }, unit_cost: number, more = {}) =>
      write("stock-costs", { variant_id: id, unit_cost, ...more }),
    plan: (order, parts: [day: string, amount: number][] | null, more = {}) =>
      write(`chat-orders/${order.id}/plan`, {
        parts: parts && parts.map(([day, amount]) => ({ day, amount })),
        ...more,
      }),
    close: (day: string, counted: number) => api.send("POST", "/admin/cash", { day, counted }),
    cash: async (day = today()) => (await read("cash", { day })).cash,
    owed: async (name: string) =>
      (await read("suppliers", {})).suppliers.find((each) => each.name === name)?.balance,
    /** One product's figures, whatever their day. */
    salesOf: ({ product }) => report({ from: "2000-01-01", to: "2999-01-01", key: product.id }),

    async stock({ id }) {
      const [{ on_hand, value }] = (await read("stock", { variant_id: id })).items
      return { on_hand, ...value }
    },
  }
}
