import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { ContainerRegistrationKeys, generateEntityId } from "@medusajs/framework/utils"
import type { DayClose } from "#contract/cash"
import { folded } from "#contract/product-rules"
import type {
  BookEntryRecord,
  PurchaseLineRecord,
  PurchaseRecord,
} from "../../domain/books/purchases"

/** Purchases, suppliers, and the money that is on no order. Medusa has no place for any of them. */
export class BooksService {
  private readonly database: Knex

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    this.database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
  }

  /** The id of the supplier of this name, who is added if need be. */
  async supplierNamed(name: string): Promise<string> {
    const row = { id: generateEntityId(undefined, "supp"), name, name_key: folded(name) }
    const [saved] = await this.database("supplier")
      .insert(row)
      .onConflict("name_key")
      .merge(["name_key"])
      .returning<{ id: string }[]>("id")
    return (saved ?? row).id
  }

  /** Call it under the orders' lock, which keeps the numbers apart. */
  async addPurchase(
    purchase: Omit<PurchaseRecord, "number" | "at">,
    lines: PurchaseLineRecord[],
  ): Promise<void> {
    const number = this.database.raw("(select coalesce(max(number), 0) + 1 from purchase)")
    await this.database("purchase").insert({ ...purchase, number })
    await this.database("purchase_line").insert(
      lines.map((line, position) => ({ ...line, position, purchase_id: purchase.id })),
    )
  }

  async purchase(
    id: string,
  ): Promise<(PurchaseRecord & { lines: PurchaseLineRecord[] }) | undefined> {
    const purchase = await this.database<PurchaseRecord>("purchase").where({ id }).first()
    const lines = await this.database("purchase_line")
      .where({ purchase_id: id })
      .orderBy("position")
      .select<PurchaseLineRecord[]>()
    return purchase && { ...purchase, lines }
  }

  async updateLine(id: string, update: Partial<PurchaseLineRecord>): Promise<void> {
    await this.database("purchase_line").where({ id }).update(update)
  }

  async addEntry(entry: Omit<BookEntryRecord, "id">): Promise<void> {
    await this.database("book_entry").insert({ id: generateEntityId(undefined, "entry"), ...entry })
  }

  /** The one that was made with the purchase. */
  async paymentFor(purchase_id: string): Promise<BookEntryRecord | undefined> {
    return await this.database("book_entry")
      .where({ purchase_id, kind: "payment", undone_at: null })
      .first<BookEntryRecord | undefined>()
  }

  async changeAmount(id: string, amount: number): Promise<void> {
    await this.database("book_entry").where({ id }).update({ amount })
  }

  /** False if there is no such entry. */
  async undoEntry(id: string): Promise<boolean> {
    return (
      (await this.database("book_entry")
        .where({ id })
        .update({ undone_at: this.database.raw("coalesce(undone_at, now())") })) > 0
    )
  }

  /** A later count of the same day replaces the earlier one. */
  async closeDay(close: Omit<DayClose, "at"> & { day: string; at: Date }): Promise<void> {
    await this.database("day_close").insert(close).onConflict("day").merge()
  }
}
