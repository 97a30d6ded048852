// What Medusa's `registerFulfillment` and `registerDelivery` write. See `rows.ts`.
import type { MedusaContainer } from "@medusajs/framework/types"
import { BigNumber, decorateCartTotals, MathBN } from "@medusajs/framework/utils"
import { sumOf } from "../domain/orders/records"
import { notAllowed } from "../errors"
import { many, one, readNested } from "../queries/nested"
import { amounts, type Rows } from "./rows"

const OF_VERSION = `order_id = "order".id and version = "order".version`

const VERSION = one("order", "id = :id", {
  items: many("order_item", OF_VERSION, {
    line: one("order_line_item", "id = item_id", {
      tax_lines: many("order_line_item_tax_line", "item_id = order_line_item.id"),
    }),
    adjustments: many(
      "order_line_item_adjustment",
      `item_id = order_item.item_id and version = "order".version`,
    ),
  }),
  shipping: many("order_shipping", OF_VERSION, {
    method: one("order_shipping_method", "id = order_shipping.shipping_method_id", {
      tax_lines: many(
        "order_shipping_method_tax_line",
        "shipping_method_id = order_shipping_method.id",
      ),
    }),
    adjustments: many(
      "order_shipping_method_adjustment",
      `shipping_method_id = order_shipping.shipping_method_id and version = "order".version`,
    ),
  }),
  credit_lines: many("order_credit_line", OF_VERSION),
  transactions: many("order_transaction", "order_id = :id"),
})

type Amount = { amount: number }

type Prices = Record<"unit_price" | "compare_at_unit_price", number | null>

interface Item
  extends Prices, Record<"quantity" | "fulfilled_quantity" | "delivered_quantity", number> {
  item_id: string
  line: Prices & { title: string }
  adjustments: Amount[]
}

interface Version {
  version: number
  currency_code: string
  items: Item[]
  shipping: { method: Amount; adjustments: Amount[] }[]
  credit_lines: Amount[]
  transactions: Amount[]
}

/** The count that each action raises, and the one that it may not pass. */
const COUNTS = {
  FULFILL_ITEM: ["fulfilled_quantity", "quantity"],
  DELIVER_ITEM: ["delivered_quantity", "fulfilled_quantity"],
} as const

interface Progress {
  order_id: string
  action: keyof typeof COUNTS
  fulfillment_id: string
  created_by?: string
  lines: { id: string; quantity: number }[]
}

/** Adds a version in which so many more units are sent or delivered. Gives its number, for the order's row. */
export async function addVersion(
  container: MedusaContainer,
  rows: Rows,
  { order_id, action, fulfillment_id, created_by, lines }: Progress,
): Promise<number> {
  const order = await readNested<Version>(container, VERSION, { id: order_id })
  const version = order.version + 1
  const order_change_id = rows.add("order_change", {
    order_id,
    version,
    created_by,
    status: "confirmed",
    confirmed_at: rows.now,
  })
  for (const { id, quantity } of lines) {
    rows.add("order_change_action", {
      ...{ order_id, order_change_id, version, action, applied: true },
      reference: "fulfillment",
      reference_id: fulfillment_id,
      details: { reference_id: id, quantity },
    })
  }
  rows.announce("order_change", "updated", order_change_id)

  const [count, limit] = COUNTS[action]
  for (const { line, adjustments, ...item } of order.items.filter(({ quantity }) => quantity > 0)) {
    const units = item[count] + (lines.find(({ id }) => id === item.item_id)?.quantity ?? 0)
    if (units > Math.max(item[limit], item[count]))
      notAllowed(`That is more of ${line.title} than this order has left.`)
    const compare_at_unit_price = item.compare_at_unit_price ?? line.compare_at_unit_price
    rows.addSilently("order_item", {
      ...item,
      version,
      ...amounts({ [count]: units, unit_price: item.unit_price ?? line.unit_price ?? 0 }),
      ...(compare_at_unit_price !== null && amounts({ compare_at_unit_price })),
    })
    for (const each of adjustments)
      rows.addSilently("order_line_item_adjustment", { ...each, version })
  }
  for (const { method, adjustments, ...shipping } of order.shipping) {
    rows.addSilently("order_shipping", { ...shipping, version })
    for (const each of adjustments)
      rows.addSilently("order_shipping_method_adjustment", { ...each, version })
  }
  for (const each of order.credit_lines) rows.addSilently("order_credit_line", { ...each, version })
  rows.addSilently("order_summary", { order_id, version, totals: summaryOf(order) })
  return version
}

function summaryOf(order: Version): object {
  const { currency_code, items, shipping, credit_lines, transactions } = structuredClone(order)
  const { total } = decorateCartTotals({
    currency_code,
    items: items.map(({ line, adjustments, quantity, unit_price }) => ({
      ...line,
      adjustments,
      quantity,
      ...amounts({ unit_price: unit_price ?? line.unit_price ?? 0 }),
    })),
    shipping_methods: shipping.map(({ method, adjustments }) => ({ ...method, adjustments })),
  } as Parameters<typeof decorateCartTotals>[0])
  const transaction_total = sumOf(transactions, ({ amount }) => amount)
  const paid_total = sumOf(transactions, ({ amount }) => Math.max(amount, 0))
  // Medusa's totals would take a credit of one rupee for a rounding error, and drop it.
  const current = new BigNumber(MathBN.sub(total, ...credit_lines.map(({ amount }) => amount)))
  return amounts({
    original_order_total: current,
    current_order_total: current,
    accounting_total: current,
    credit_line_total: 0,
    transaction_total,
    paid_total,
    refunded_total: paid_total - transaction_total,
    pending_difference: new BigNumber(MathBN.sub(current, transaction_total)),
  })
}
