import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { MAX_EMPTY_SEARCHES, type EmptySearch } from "#contract/demand"
import { plainDigits } from "#contract/digits"
import { oneLine } from "#contract/text"

const TABLE = "empty_search"

/** Room for a new search to gather its count before it has to compete. */
const MOST_KEPT = 10 * MAX_EMPTY_SEARCHES

/** An address, a link, or nine digits in a row, as in a phone number. */
const PERSONAL = /@|:\/\/|(\d[ ().-]{0,2}){9}/

export class EmptySearches {
  constructor(private readonly database: Knex) {}

  /** `key` is the same for all spellings that the search takes for one. */
  async count(key: string, typed: string): Promise<void> {
    const words = plainDigits(oneLine(typed)).toLowerCase()
    if (!key || PERSONAL.test(words)) return
    await this.database(TABLE)
      .insert({ key, words })
      .onConflict("key")
      .merge({ count: this.database.raw(`${TABLE}.count + 1`), last_at: new Date() })
  }

  async mostAsked(): Promise<EmptySearch[]> {
    const rows = await this.#ranked()
      .limit(MAX_EMPTY_SEARCHES)
      .select<(EmptySearch & { last_at: Date })[]>("id", "words", "count", "last_at")
    return rows.map((row) => ({ ...row, last_at: row.last_at.toISOString() }))
  }

  async remove(id: string): Promise<void> {
    await this.database(TABLE).where({ id }).delete()
  }

  async forget(before: Date): Promise<void> {
    const rarest = this.#ranked().offset(MOST_KEPT).select("id")
    await this.database(TABLE).where("last_at", "<", before).orWhereIn("id", rarest).delete()
  }

  #ranked(): Knex.QueryBuilder {
    return this.database(TABLE).orderByRaw("count desc, last_at desc")
  }
}
