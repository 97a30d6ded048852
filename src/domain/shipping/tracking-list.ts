import { isMangled, MANGLED_MESSAGE } from "#contract/couriers"
import { DESK_FIELD_LENGTHS } from "#contract/desk"
import type { Place, Unread } from "#contract/price-sheet"
import type { TrackingRow } from "#contract/shipping"
import { invalid } from "../../errors"

import { readTabs, wordsOf, type SheetFile } from "../files/file"
import { shortened, UsageLog, type GridRow } from "../files/grid"
import { sumOf } from "../orders/records"
import { plain } from "../prices/words/text"
import { columnOf, layoutWith, limitRows, orderNumberIn, trackingNumberIn } from "./columns"
import type { ParcelOrder } from "./statement"
import { trackingKey } from "./tracking"

export interface TrackingEntry extends Place {
  line: number
  text: string
  reference?: number
  tracking_number: string
}

const LAYOUT = layoutWith("reference")

/** A table by its headers, or else lines that each have an order's number and a tracking number. */
export async function readTrackingList(
  file: SheetFile,
): Promise<{ entries: TrackingEntry[]; unread: Unread[] }> {
  const usage = new UsageLog()
  const tabs = await readTabs(file, LAYOUT, usage)
  limitRows(sumOf(tabs, ({ rows }) => rows.length))

  const entries = tabs.flatMap((grid) => {
    const tab = tabs.length > 1 ? grid.tab : undefined
    const place = ({ line, cells }: GridRow): Pick<TrackingEntry, "tab" | "line" | "text"> => ({
      tab,
      line,
      text: shortened(wordsOf(cells)),
    })
    const tables = grid.tables.filter(({ header }) => LAYOUT.isHeader(header))
    if (tables.length === 0) {
      // In a text without a header, a comma is as likely in a sum as between two cells.
      const texts = grid.rows.map(({ line, cells }) => ({
        line,
        cells: [cells.join(grid.commas ? "," : " ")],
      }))
      return texts.map((row) => ({ ...place(row), ...pairIn(row.cells.join()) }))
    }

    return tables.flatMap(({ titles, header, body }) => {
      const kinds = header.map(columnOf)
      const named = header.findIndex((cell, at) => kinds[at] === "reference" && /ref/i.test(cell))
      const [reference, tracking] = [
        named < 0 ? kinds.indexOf("reference") : named,
        kinds.indexOf("tracking"),
      ]
      for (const { line, cells } of titles)
        usage.leave({ tab, line }, wordsOf(cells), "It stands above the table.")
      for (const [at, column] of header.entries()) {
        if (column && at !== reference && at !== tracking)
          usage.leave({ tab, column }, column, "This column is not used.")
      }
      return body.map((row) => ({
        ...place(row),
        reference: orderNumberIn(row.cells[reference]),
        tracking_number: shortened(trackingNumberIn(row.cells[tracking])),
      }))
    })
  })
  if (entries.length === 0) invalid(`"${file.name}" is empty.`)
  return { entries, unread: usage.unread }
}

/** A tracking number has more digits than this, and an order's number no more. */
const MOST_ORDER_DIGITS = 6

/** Numbers in a chat's line that are neither: its time, its place in a list, a sum, a weight, a mobile number. */
const OTHER_NUMBERS = [
  /^\[[^\]]*\][^:]*:/,
  /^\W*\d{1,3}[.)] (?=.*\d\D+\d)/,
  /\b(cod|rs|pkr|amount)\W{0,4}[\d,.]+/gi,
  /\b[\d.]+ ?(kg|gm?|pcs?)\b/gi,
  /(?<![\w-])(\+?92|0)3\d\d[ -]?\d{7}\b/g,
]

function pairIn(line: string): Pick<TrackingEntry, "reference" | "tracking_number"> {
  const text = OTHER_NUMBERS.reduce(
    (rest, pattern) => rest.replace(pattern, " "),
    plain(shortened(line)),
  )
    // Leopards' numbers start with a city's two letters, which people set apart.
    .replace(/\b(?!CN|NO|ID)([A-Z]{2}) (?=\d{7})/g, "$1")
    .replace(/\b(cn|no|order|ref)[.#]*(?=\d)/gi, " ")
  const words = text.split(/[\s,;:|=>*()]+/).filter((word) => /\d/.test(word))
  const isOrder = (word: string): boolean =>
    new RegExp(`^(#\\d+|\\d{1,${MOST_ORDER_DIGITS}})$`).test(word)
  const [orders, numbers] = [words.filter(isOrder), words.filter((word) => !isOrder(word))]
  const tracking_number = trackingNumberIn(numbers[0])
  const isDate = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}$/.test(tracking_number)
  if (orders.length > 1 || numbers.length > 1 || isDate) return { tracking_number: "" }
  return { reference: orderNumberIn(orders[0]), tracking_number }
}

export function planTrackingList(entries: TrackingEntry[], orders: ParcelOrder[]): TrackingRow[] {
  const byOrder = Map.groupBy(entries, ({ reference }) => reference)
  const byNumber = Map.groupBy(entries, ({ tracking_number }) => trackingKey(tracking_number))

  return entries.map((entry): TrackingRow => {
    const { reference, tracking_number, ...place } = entry
    const key = trackingKey(tracking_number)
    const skip = (problem: string): TrackingRow => ({ ...place, action: "skip", problem })
    if (!reference || !key) return skip("A line needs one order's number and one tracking number.")
    if (isMangled(tracking_number)) return skip(MANGLED_MESSAGE)
    if (tracking_number.length > DESK_FIELD_LENGTHS.tracking_number)
      return skip("The tracking number is too long.")

    const order = orders.find(({ number }) => number === reference)
    if (!order) return skip(`The shop has no order #${reference}.`)
    const alike = [...(byOrder.get(reference) ?? []), ...(byNumber.get(key) ?? [])].filter(
      (each) => each.reference && each.tracking_number,
    )
    const rival = alike.find(
      (each) => each.reference !== reference || trackingKey(each.tracking_number) !== key,
    )
    if (rival) return skip(`Line ${rival.line} has the same order or the same tracking number.`)

    const { id, number, courier, status } = order
    const row = { ...place, order: { id, number, courier }, tracking_number }
    if (order.tracking.includes(key) || alike[0] !== entry) return { ...row, action: "unchanged" }
    const holder = orders.find(({ tracking }) => tracking.includes(key))
    if (holder) return skip(numberTaken(holder.number))
    if (order.pickup) return skip(`Order #${number} is picked up at the shop.`)
    if (status === "new" || status === "cancelled") return skip(`Order #${number} is ${status}.`)
    if (order.tracking_number)
      return skip(
        `Order #${number} has the tracking number ${order.tracking_number}. Change it on the order.`,
      )
    return { ...row, action: status === "confirmed" ? "dispatch" : "add" }
  })
}

export function numberTaken(orderNumber: number): string {
  return `This tracking number is on order #${orderNumber} already.`
}
