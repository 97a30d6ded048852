import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { NewStockAlert, OwnStockAlert, StockAlert } from "#contract/demand"

const TABLE = "stock_alert"

export interface AlertRecord extends Omit<StockAlert, "at" | "back"> {
  product_id: string
  at: Date
}

interface NewAlertRecord extends NewStockAlert, Pick<AlertRecord, "product_id" | "name"> {
  /** `null` for a guest. */
  customer_id: string | null
}

/** One number may have asked from several browsers, each with a key of its own. */
export class StockAlerts {
  constructor(private readonly database: Knex) {}

  /** The same key again puts a mistyped number right. `false` if the key is another customer's. */
  async add(alert: NewAlertRecord): Promise<boolean> {
    const added = await this.database(TABLE)
      .insert(alert)
      .onConflict("key")
      .merge()
      .where(openTo(alert.customer_id))
      .returning("id")
    return added.length > 0
  }

  async has(key: string, customerId: string | null): Promise<boolean> {
    return Boolean(await this.database(TABLE).where({ key }).where(openTo(customerId)).first("id"))
  }

  /** The earliest first. */
  async ofCustomer(customer_id: string): Promise<OwnStockAlert[]> {
    return await this.database(TABLE)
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
    const others = this.database(TABLE).where({ key }).whereNotNull("customer_id")
    if (await others.whereNot({ customer_id: customerId ?? "" }).first("id")) return false
    await this.#withRepeats({ key }).where(openTo(customerId)).delete()
    return true
  }

  /** Removes what they left, and their numbers wherever those were left without signing in. */
  async removeCustomer(customer_id: string, ownPhones: string[]): Promise<void> {
    const phones = this.database(TABLE).select("phone").where({ customer_id })
    await this.database(TABLE)
      .where(openTo(customer_id))
      .where((row) => void row.whereIn("phone", phones).orWhereIn("phone", ownPhones))
      .delete()
  }

  /** Each number once for a variant, the earliest first. */
  async all(): Promise<AlertRecord[]> {
    const earliest = this.database(TABLE)
      .distinctOn("variant_id", "phone")
      .select("id", "product_id", "variant_id", "name", "phone", "at")
      .orderBy(["variant_id", "phone", "at"])
    return await this.database.from(earliest.as("alert")).orderBy("at").select<AlertRecord[]>()
  }

  async forget(before: Date): Promise<void> {
    await this.database(TABLE).where("at", "<", before).delete()
  }

  #withRepeats(alert: { key: string } | { id: string }): Knex.QueryBuilder {
    const named = this.database(TABLE).select("variant_id", "phone").where(alert)
    return this.database(TABLE).whereIn(["variant_id", "phone"], named)
  }
}

/** A guest's entry is open to whoever has its key, and a customer's only to that customer. */
function openTo(customerId: string | null): Knex.QueryCallback {
  const column = `${TABLE}.customer_id`
  return (row) => void row.whereNull(column).orWhere(column, customerId)
}
