import { hash } from "node:crypto"
import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { Markup, SheetAnswer } from "#contract/price-sheet"
import type { ColumnChoices, Columns } from "../../../domain/prices/list/columns"
import type { Matches } from "../../../domain/prices/plan/candidates"
import { keyOf } from "../../../domain/prices/words/text"

const TABLE = "price_sheet_memory"

interface Values {
  markup: Markup
  /** The field that a header was chosen for. */
  header: string
  match: { words: string; variant_ids: string[] }
  /** What the words of a heading or a remark mean, by its question's key. */
  answer: SheetAnswer
}

/** What staff have said once, and are not asked again. */
export class SavedAnswers {
  constructor(private readonly database: Knex) {}

  async markup(): Promise<Markup | null> {
    return (await this.#all("markup")).get("") ?? null
  }

  keepMarkup(markup: Markup | null): Promise<void> {
    return this.#set("markup", "", markup)
  }

  async columns(given: Columns): Promise<ColumnChoices> {
    const fields = await this.#all("header")
    return {
      given,
      wasChosen: (field, header) => fields.get(keyOf(header)) === field,
      keep: (chosen, headers) => this.#keepColumns(chosen, headers),
    }
  }

  answers(): Promise<Map<string, SheetAnswer>> {
    return this.#all("answer")
  }

  async keepAnswers(answers: Record<string, SheetAnswer | null> = {}): Promise<void> {
    for (const [key, answer] of Object.entries(answers)) await this.#set("answer", key, answer)
  }

  async #keepColumns(chosen: Columns, headers: string[]): Promise<void> {
    for (const [field, header] of Object.entries(chosen)) {
      await this.database(TABLE)
        .where({ kind: "header", value: JSON.stringify(field) })
        .whereIn("key", headers.map(keyOf))
        .delete()
      if (header) await this.#set("header", keyOf(header), field)
    }
  }

  async matches(): Promise<Matches> {
    const all = [...(await this.#all("match")).values()]
    return new Map(all.map(({ words, variant_ids }) => [words, variant_ids]))
  }

  keepMatch(words: string, variant_ids: string[]): Promise<void> {
    // A row's words can be longer than an index allows.
    return this.#set("match", hash("sha1", words), variant_ids[0] ? { words, variant_ids } : null)
  }

  async #all<Kind extends keyof Values>(kind: Kind): Promise<Map<string, Values[Kind]>> {
    const rows = await this.database(TABLE)
      .where({ kind })
      .select<{ key: string; value: Values[Kind] }[]>("key", "value")
    return new Map(rows.map(({ key, value }) => [key, value]))
  }

  async #set<Kind extends keyof Values>(
    kind: Kind,
    key: string,
    value: Values[Kind] | null,
  ): Promise<void> {
    if (value === null) await this.database(TABLE).where({ kind, key }).delete()
    else {
      const row = { kind, key, value: JSON.stringify(value) }
      await this.database(TABLE).insert(row).onConflict(["kind", "key"]).merge()
    }
  }
}
