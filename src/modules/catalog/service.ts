import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { CatalogPage, CatalogQuery } from "#contract/catalog"
import { DEFAULT_PAGE_SIZE } from "#contract/limits"
import type { Product } from "#contract/product"
import type { Navigation } from "#contract/shop"
import { cardFor } from "./listing/card"
import type { Entry } from "./listing/entry"
import type { ProductDocument } from "./present/product"
import { addChanges, anyDue, type Change } from "./store/changes"
import { Mirror, readVersion } from "./store/mirror"
import { writeBatch, type CatalogSource } from "./store/writer"

/** The read model: what shoppers see of Medusa's products. All of it can be derived again. */
export class CatalogService {
  private readonly database: Knex
  private readonly mirror: Mirror

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    this.database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
    this.mirror = new Mirror(this.database)
  }

  async list(query: CatalogQuery): Promise<CatalogPage> {
    const { offset = 0, limit = DEFAULT_PAGE_SIZE } = query
    const { entries, facets } = (await this.mirror.shelf()).list(query)
    const products = await this.productsOf(entries.slice(offset, offset + limit))
    return {
      products: products.flatMap((product) => cardFor(product, query) ?? []),
      count: entries.length,
      facets,
    }
  }

  async find(handle: string): Promise<Product | undefined> {
    const entry = (await this.mirror.shelf()).find(handle)
    return entry && (await this.productsOf([entry]))[0]
  }

  async navigation(): Promise<Navigation & { demo: boolean }> {
    return (await this.mirror.shelf()).navigation()
  }

  async version(): Promise<string> {
    return await readVersion(this.database)
  }

  async noteChanges(changes: Change[]): Promise<void> {
    await addChanges(this.database, changes)
  }

  /** Has every product read again, behind any change that somebody may be waiting for. */
  async reconcile(): Promise<void> {
    await this.noteChanges([{ kind: "everything", subject_id: "" }])
  }

  /** Returns once every change that is due has been written. */
  async catchUp(source: CatalogSource): Promise<void> {
    while (await anyDue(this.database)) await writeBatch(this.database, source)
  }

  /** Any batch brings the brands and the categories up to date, however much else is due. */
  async refreshTaxonomy(source: CatalogSource): Promise<void> {
    await writeBatch(this.database, source)
  }

  private async productsOf(entries: Entry[]): Promise<Product[]> {
    const documents = await this.database("catalog_product")
      .whereIn(
        "id",
        entries.map(({ id }) => id),
      )
      .pluck<ProductDocument[]>("document")
    return entries.flatMap(({ id, brand, categories }) => {
      const document = documents.find((each) => each.id === id)
      return document ? [{ ...document, brand, category: categories[0] ?? null }] : []
    })
  }
}
