import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { LRUCache } from "lru-cache"
import { CatalogIndex } from "../../../domain/catalog/catalog-index"
import { toIndexEntry, type IndexEntry, type ProductSummary } from "../../../domain/catalog/row"
import type { ProductDocument } from "../../../domain/products/public-product"
import type { Taxonomy } from "../../../domain/products/taxonomy"
import { readVersion } from "./read-model"

/** About four thousand phones of six variants. */
const MOST_CHARACTERS = 20_000_000

/** This server's copy of the read model: every summary, and the documents last shown. It fetches only the rows that changed. */
export class CatalogCache {
  readonly #database: Knex
  #loading?: { version: string; index: Promise<CatalogIndex> }
  #loaded = { taxonomy: "", entriesByDigest: new Map<string, IndexEntry>() }
  readonly #digests = new WeakMap<IndexEntry, string>()
  /** By their row's digest, so none is ever out of date. As text, which is small and can't be changed. */
  readonly #documents = new LRUCache<string, string>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: (text) => text.length,
  })

  constructor(database: Knex) {
    this.#database = database
  }

  /** Never older than the database was when the call began. */
  async index(): Promise<CatalogIndex> {
    const version = await readVersion(this.#database)
    if (this.#loading?.version !== version) {
      const index = this.#database
        .transaction((snapshot) => this.#load(snapshot), { isolationLevel: "repeatable read" })
        .catch((error: unknown) => {
          this.#loading = undefined
          throw error
        })
      this.#loading = { version, index }
    }
    return this.#loading.index
  }

  /** By id. A product that was hidden or deleted after its entry was read may be missing. */
  async documents(
    entries: IndexEntry[],
    { keep = true } = {},
  ): Promise<Map<string, ProductDocument>> {
    const documents = new Map<string, ProductDocument>()
    const missing = []
    for (const entry of entries) {
      const digest = this.#digests.get(entry)
      const text = digest && this.#documents.get(digest)
      if (text) documents.set(entry.id, JSON.parse(text) as ProductDocument)
      else missing.push(entry.id)
    }
    if (missing.length === 0) return documents

    const rows = await this.#database("catalog_product")
      .whereIn("id", missing)
      .whereNotNull("document")
      .select<Record<"id" | "digest" | "text", string>[]>(
        this.#database.raw("id, digest, document::text as text"),
      )
    for (const { id, digest, text } of rows) {
      if (keep) this.#documents.set(digest, text)
      documents.set(id, JSON.parse(text) as ProductDocument)
    }
    return documents
  }

  async #load(snapshot: Knex): Promise<CatalogIndex> {
    const state = await snapshot("catalog_state").first<{ taxonomy: string }>("taxonomy")
    const taxonomy = JSON.parse(state.taxonomy) as Taxonomy
    const kept =
      state.taxonomy === this.#loaded.taxonomy
        ? this.#loaded.entriesByDigest
        : new Map<string, IndexEntry>()

    const { rows } = await snapshot.raw<{
      rows: { digest: string; summary: ProductSummary | null }[]
    }>(
      `select digest, case when kept is null then summary end as summary
       from catalog_product left join unnest(?::text[]) kept on kept = digest`,
      [[...kept.keys()]],
    )
    const entriesByDigest = new Map<string, IndexEntry>()
    for (const { digest, summary } of rows) {
      const entry = summary ? toIndexEntry(summary, taxonomy) : kept.get(digest)
      if (!entry) continue
      entriesByDigest.set(digest, entry)
      this.#digests.set(entry, digest)
    }
    // Otherwise daily prices would fill the whole bound, however small the shop.
    for (const digest of [...this.#documents.keys()])
      if (!entriesByDigest.has(digest)) this.#documents.delete(digest)
    this.#loaded = { taxonomy: state.taxonomy, entriesByDigest }
    return new CatalogIndex([...entriesByDigest.values()], taxonomy)
  }
}
