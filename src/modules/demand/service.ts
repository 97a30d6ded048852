import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import {
  MAX_EMPTY_SEARCHES,
  type EmptySearch,
  type NewStockAlert,
  type OwnStockAlert,
  type StockAlert,
} from "#contract/demand"
import { oneLine, plainDigits } from "#contract/text"

/** What shoppers wanted and couldn't have. */
export class DemandService {
  readonly alerts: StockAlerts
  readonly searches: EmptySearches

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    const database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
    this.alerts = new StockAlerts(database)
    this.searches = new EmptySearches(database)
  }
}

const ALERTS = "stock_alert"

export interface AlertRecord extends Omit<StockAlert, "at" | "back"> {
  product_id: string
  at: Date
}

interface NewAlertRecord extends NewStockAlert, Pick<AlertRecord, "product_id" | "name"> {
  /** `null` for a guest. */
  customer_id: string | null
}

/** One number may have asked from several browsers, each with a key of its own. */
class StockAlerts {
  constructor(private readonly database: Knex) {}

  /** The same key again puts a mistyped number right. `false` if the key is another customer's. */
  async add(alert: NewAlertRecord): Promise<boolean> {
    const added = await this.database(ALERTS)
      .insert(alert)
      .onConflict("key")
      .merge()
      .where(openTo(alert.customer_id))
      .returning("id")
    return added.length > 0
  }

  async has(key: string, customerId: string | null): Promise<boolean> {
    return Boolean(await this.database(ALERTS).where({ key }).where(openTo(customerId)).first("id"))
  }

  /** The earliest first. */
  async ofCustomer(customer_id: string): Promise<OwnStockAlert[]> {
    return await this.database(ALERTS)
      .where({ customer_id })
      .orderBy("at")
      .select<OwnStockAlert[]>("key", "variant_id")
  }

  /** For staff. Takes the number off the variant's list, whoever put it there and however often. */
  async remove(alert: { id: string }): Promise<void> {
    await this.#withRepeats(alert).delete()
  }

  /** For a shopper. What another customer left stays. `false` if the key itself is theirs. */
  async withdraw(key: string, customerId: string | null): Promise<boolean> {
    const others = this.database(ALERTS).where({ key }).whereNotNull("customer_id")
    if (await others.whereNot({ customer_id: customerId ?? "" }).first("id")) return false
    await this.#withRepeats({ key }).where(openTo(customerId)).delete()
    return true
  }

  /** Removes what they left, and their numbers wherever those were left without signing in. */
  async removeCustomer(customer_id: string, ownPhones: string[]): Promise<void> {
    const phones = this.database(ALERTS).select("phone").where({ customer_id })
    await this.database(ALERTS)
      .where(openTo(customer_id))
      .where((row) => void row.whereIn("phone", phones).orWhereIn("phone", ownPhones))
      .delete()
  }

  /** Each number once for a variant, the earliest first. */
  async all(): Promise<AlertRecord[]> {
    const earliest = this.database(ALERTS)
      .distinctOn("variant_id", "phone")
      .select("id", "product_id", "variant_id", "name", "phone", "at")
      .orderBy(["variant_id", "phone", "at"])
    return await this.database.from(earliest.as("alert")).orderBy("at").select<AlertRecord[]>()
  }

  async forget(before: Date): Promise<void> {
    await this.database(ALERTS).where("at", "<", before).delete()
  }

  #withRepeats(alert: { key: string } | { id: string }): Knex.QueryBuilder {
    const named = this.database(ALERTS).select("variant_id", "phone").where(alert)
    return this.database(ALERTS).whereIn(["variant_id", "phone"], named)
  }
}

/** A guest's entry is open to whoever has its key, and a customer's only to that customer. */
function openTo(customerId: string | null): Knex.QueryCallback {
  const column = `${ALERTS}.customer_id`
  return (row) => void row.whereNull(column).orWhere(column, customerId)
}

const SEARCHES = "empty_search"

/** Room for a new search to gather its count before it has to compete. */
const MOST_KEPT = 10 * MAX_EMPTY_SEARCHES

/** An address, a link, or nine digits in a row, as in a phone number. */
const PERSONAL = /@|:\/\/|(\d[ ().-]{0,2}){9}/

class EmptySearches {
  constructor(private readonly database: Knex) {}

  /** `key` is the same for all spellings that the search takes for one. */
  async count(key: string, typed: string): Promise<void> {
    const words = plainDigits(oneLine(typed)).toLowerCase()
    if (!key || PERSONAL.test(words)) return
    await this.database(SEARCHES)
      .insert({ key, words })
      .onConflict("key")
      .merge({ count: this.database.raw(`${SEARCHES}.count + 1`), last_at: new Date() })
  }

  async mostAsked(): Promise<EmptySearch[]> {
    const rows = await this.#ranked()
      .limit(MAX_EMPTY_SEARCHES)
      .select<(EmptySearch & { last_at: Date })[]>("id", "words", "count", "last_at")
    return rows.map((row) => ({ ...row, last_at: row.last_at.toISOString() }))
  }

  async remove(id: string): Promise<void> {
    await this.database(SEARCHES).where({ id }).delete()
  }

  async forget(before: Date): Promise<void> {
    const rarest = this.#ranked().offset(MOST_KEPT).select("id")
    await this.database(SEARCHES).where("last_at", "<", before).orWhereIn("id", rarest).delete()
  }

  #ranked(): Knex.QueryBuilder {
    return this.database(SEARCHES).orderByRaw("count desc, last_at desc")
  }
}
