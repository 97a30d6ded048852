// Medusa's modules take some hundred statements for a step of an order, nearly all of them to read
// what they have just written. This writes the same rows in one statement, and sends the same events.
// `as-medusa.slow.test.ts` takes each step both ways, and fails if a row or an event differs.
import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer, Message } from "@medusajs/framework/types"
import {
  BigNumber,
  generateEntityId,
  kebabCase,
  Modules,
  trimZeros,
} from "@medusajs/framework/utils"
import { databaseOf } from "../database"

/** Each table's module, and how its ids begin. */
const TABLES = {
  order: ["order", "order"],
  order_address: ["order", "ordaddr"],
  order_line_item: ["order", "ordli"],
  order_shipping_method: ["order", "ordsm"],
  order_change: ["order", "ordch"],
  order_change_action: ["order", "ordchact"],
  order_item: ["order", "orditem"],
  order_line_item_adjustment: ["order", "ordliadj"],
  order_shipping: ["order", "ordspmv"],
  order_shipping_method_adjustment: ["order", "ordsmadj"],
  order_credit_line: ["order", "ordcl"],
  order_summary: ["order", "ordsum"],
  order_transaction: ["order", "ordtrx"],
  fulfillment: ["fulfillment", "ful"],
  fulfillment_address: ["fulfillment", "fuladdr"],
  fulfillment_item: ["fulfillment", "fulit"],
  fulfillment_label: ["fulfillment", "fulla"],
  reservation_item: ["inventory", "resitem"],
  inventory_level: ["inventory", "ilev"],
  payment_collection: ["payment", "pay_col"],
  payment_session: ["payment", "payses"],
  payment: ["payment", "pay"],
  capture: ["payment", "capt"],
  price: ["pricing", "price"],
  product: ["product", "prod"],
} as const

const LINKS = {
  order_fulfillment: {
    prefix: "ordful",
    object: "LinkOrderFulfillment",
    source: "OrderOrderFulfillmentFulfillmentLink",
  },
  order_payment_collection: {
    prefix: "ordpay",
    object: "LinkOrderPaymentCollection",
    source: "OrderOrderPaymentPaymentCollectionLink",
  },
}

type Table = keyof typeof TABLES

/** Medusa keeps each amount twice: as a number, and exactly under `raw_`. */
export function amounts(values: Record<string, BigNumber | number>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]): [string, unknown][] => {
      const { numeric, raw } = new BigNumber(value)
      return [
        [name, numeric],
        [`raw_${name}`, { ...raw, value: trimZeros(String(raw?.value)) }],
      ]
    }),
  )
}

/** Nothing is written or sent before `save`. One statement can change a row only once. */
export class Rows {
  readonly now = new Date()
  private readonly database: Knex
  private readonly writes: Knex.QueryBuilder[] = []
  private readonly added = new Map<string, object[]>()
  private readonly moduleEvents: Message[] = []
  private readonly workflowEvents: Message[] = []

  constructor(private readonly container: MedusaContainer) {
    this.database = databaseOf(container)
  }

  /** Gives the row's id. */
  add(table: Table, row: object, id = generateEntityId(undefined, TABLES[table][1])): string {
    this.insert(table, { ...row, id })
    this.announce(table, "created", id)
    return id
  }

  /** For the rows of an order's new version, of which Medusa sends no events. */
  addSilently(table: Table, row: object): void {
    this.insert(table, { ...row, id: generateEntityId(undefined, TABLES[table][1]) })
  }

  link(table: keyof typeof LINKS, ids: object): void {
    const { prefix, object, source } = LINKS[table]
    const id = generateEntityId(undefined, prefix)
    this.insert(table, { ...ids, id })
    this.moduleEvents.push({
      name: `${object}.attached`,
      data: { id },
      metadata: { source, object, action: "attached" },
    })
  }

  update(table: Table, id: string, changes: object): void {
    this.updateSilently(table, id, changes)
    this.announce(table, "deleted_at" in changes ? "deleted" : "updated", id)
  }

  updateSilently(table: Table, id: string, changes: object): void {
    this.writes.push(
      this.database(table)
        .where({ id })
        .update({ ...changes, updated_at: this.now }),
    )
  }

  /** The changes that add to a row's amounts, whatever they are by then. */
  increments(values: Record<string, number>): object {
    const raw = "jsonb_build_object('value', (?? + ?)::text, 'precision', 20)"
    return Object.fromEntries(
      Object.entries(values).flatMap(([name, by]) => [
        [name, this.database.raw("?? + ?", [name, by])],
        [`raw_${name}`, this.database.raw(raw, [name, by])],
      ]),
    )
  }

  /** A module's own event. Medusa also sends `updated` for a row that it fills in after making it. */
  announce(object: Table, action: string, id: string): void {
    const [source] = TABLES[object]
    const name = `${source}.${kebabCase(object)}.${action}`
    this.moduleEvents.push({ name, data: { id }, metadata: { source, object, action } })
  }

  /** An event of the workflow that these rows stand for. */
  emit(name: string, data: object, options?: Message["options"]): void {
    this.workflowEvents.push({ name, data, options, metadata: {} })
  }

  async save(): Promise<void> {
    const inserts = Array.from(this.added, ([table, rows]) => this.database(table).insert(rows))
    const statement = this.database.queryBuilder()
    for (const [place, write] of [...inserts, ...this.writes].entries())
      void statement.with(`write_${place}`, write)
    await statement.select(this.database.raw("1"))
    const bus = this.container.resolve(Modules.EVENT_BUS)
    await bus.emit(this.moduleEvents, { internal: true })
    await bus.emit(this.workflowEvents)
  }

  private insert(table: string, row: object): void {
    const dated = { ...row, created_at: this.now, updated_at: this.now }
    this.added.set(table, [...(this.added.get(table) ?? []), dated])
  }
}
