import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { entryFor, type Entry } from "../listing/entry"
import { Shelf } from "../listing/shelf"
import type { ProductSummary } from "../row"
import type { Taxonomy } from "../taxonomy"

interface State {
  version: string
  taxonomy: string
}

export async function readVersion(database: Knex): Promise<string> {
  const { version } = await database("catalog_state").first<State>("version")
  return version
}

/** This server's copy of the read model's summaries. It fetches only the rows that changed. */
export class Mirror {
  readonly #database: Knex
  #loading?: { version: string; shelf: Promise<Shelf> }
  #loaded = { taxonomy: "", entriesByDigest: new Map<string, Entry>() }

  constructor(database: Knex) {
    this.#database = database
  }

  /** Never older than the database was when the call began. */
  async shelf(): Promise<Shelf> {
    const version = await readVersion(this.#database)
    if (this.#loading?.version !== version) {
      const shelf = this.#database
        .transaction((snapshot) => this.#load(snapshot), { isolationLevel: "repeatable read" })
        .catch((error: unknown) => {
          this.#loading = undefined
          throw error
        })
      this.#loading = { version, shelf }
    }
    return this.#loading.shelf
  }

  async #load(snapshot: Knex): Promise<Shelf> {
    const state = await snapshot("catalog_state").first<State>("taxonomy")
    const taxonomy = JSON.parse(state.taxonomy) as Taxonomy
    const kept =
      state.taxonomy === this.#loaded.taxonomy
        ? this.#loaded.entriesByDigest
        : new Map<string, Entry>()

    const { rows } = await snapshot.raw<{
      rows: { digest: string; summary: ProductSummary | null }[]
    }>(
      `select digest, case when kept is null then summary end as summary
       from catalog_product left join unnest(?::text[]) kept on kept = digest`,
      [[...kept.keys()]],
    )
    const entriesByDigest = new Map<string, Entry>()
    for (const { digest, summary } of rows) {
      const entry = summary ? entryFor(summary, taxonomy) : kept.get(digest)
      if (entry) entriesByDigest.set(digest, entry)
    }
    this.#loaded = { taxonomy: state.taxonomy, entriesByDigest }
    return new Shelf([...entriesByDigest.values()], taxonomy)
  }
}
