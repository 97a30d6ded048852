import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { NewStockAlert, StockAlert } from "#contract/demand"

const TABLE = "stock_alert"

export interface AlertRecord extends Omit<StockAlert, "at" | "back"> {
  product_id: string
  at: Date
}

/** One number may have asked from several browsers, each with a key of its own. */
export class StockAlerts {
  constructor(private readonly database: Knex) {}

  /** The same key again puts a mistyped number right. */
  async add(alert: NewStockAlert & Pick<AlertRecord, "product_id" | "name">): Promise<void> {
    await this.database(TABLE).insert(alert).onConflict("key").merge()
  }

  async has(key: string): Promise<boolean> {
    return Boolean(await this.database(TABLE).where({ key }).first("id"))
  }

  /** Takes the number off the variant's list, however often it was put there. */
  async remove(alert: { key: string } | { id: string }): Promise<void> {
    const named = this.database(TABLE).select("variant_id", "phone").where(alert)
    await this.database(TABLE).whereIn(["variant_id", "phone"], named).delete()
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
}
