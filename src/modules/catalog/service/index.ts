import { setTimeout } from "node:timers/promises"
import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import type { CatalogPage, CatalogQuery } from "#contract/catalog"
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from "#contract/limits"
import { logFault } from "#contract/log"
import { USED_CONDITIONS, type Product } from "#contract/product"
import type { StaffCatalogPage, StaffCatalogQuery } from "#contract/product-form"
import type { Navigation } from "#contract/shop"
import type { Highlights, Suggestion, Suggestions } from "#contract/suggestions"
import type { IndexEntry } from "../../../domain/catalog/row"
import { NOTHING_READ } from "../../../domain/catalog/buyers-search"
import { cardFor, suggestionOf } from "../../../domain/catalog/suggestions"
import { CatalogCache } from "./cache"
import { addChanges, anyDue, type CatalogChange } from "./changes"
import { PriceHistoryStore } from "./price-history"
import {
  addHandles,
  currentHandle,
  handlesFrom,
  readVersion,
  writeBatch,
  type CatalogSource,
} from "./read-model"

/** Another server may hold the writer's lock for any time, and must not stop this one's orders. */
const LONGEST_WAIT_MS = 2000

const MOST_ACCESSORIES = 8
const MOST_SIMILAR = 4
const HIGHLIGHTED = { in_stock: true, mystery: false, limit: 6 }

/** The read model of Medusa's products. All but their earlier handles and prices can be derived again. */
export class CatalogService {
  readonly prices: PriceHistoryStore
  private readonly database: Knex
  private readonly cache: CatalogCache
  private lastWrite = Promise.resolve()
  private started = Promise.resolve()
  private readonly unstored: CatalogChange[][] = []

  constructor(dependencies: { [ContainerRegistrationKeys.PG_CONNECTION]: Knex }) {
    this.database = dependencies[ContainerRegistrationKeys.PG_CONNECTION]
    this.cache = new CatalogCache(this.database)
    this.prices = new PriceHistoryStore(this.database)
  }

  async list(query: CatalogQuery): Promise<CatalogPage> {
    const { offset = 0, limit = DEFAULT_PAGE_SIZE } = query
    const index = await this.cache.index()
    const { entries, facets, found } = index.list(query)
    const { understood, chips, left_out } = found ?? NOTHING_READ
    const phones = index.byHandles(query.fits ?? [])
    const products = await this.productsOf(entries.slice(offset, offset + limit))
    return {
      products: products.flatMap((product) => {
        const entry = index.find(product.handle)
        return (
          cardFor(
            product,
            query,
            phones,
            (variant) => !entry || (found?.holds?.(variant, entry) ?? true),
            found?.words,
          ) ?? []
        )
      }),
      count: entries.length,
      facets,
      understood,
      chips,
      left_out,
    }
  }

  /** Also by a handle that the product had earlier. */
  async find(handle: string): Promise<Product | undefined> {
    const index = await this.cache.index()
    const entry = index.find(handle) ?? index.find(await currentHandle(this.database, handle))
    return entry && (await this.productsOf([entry]))[0]
  }

  /** Those among them that shoppers can see. */
  async byIds(ids: string[]): Promise<Product[]> {
    return await this.productsOf((await this.cache.index()).byIds(ids))
  }

  /** In full, and not only as the nearest. */
  async finds(q: string): Promise<boolean> {
    const { entries, found } = (await this.cache.index()).list({ q })
    return entries.length > 0 && found?.left_out.length === 0
  }

  async suggest(handles: string[]): Promise<Suggestions> {
    const index = await this.cache.index()
    const named = index.byHandles(handles)
    const only = handles.length === 1 ? named : []
    const [accessories, similar] = await Promise.all([
      this.productsOf(index.accessoriesFor(named).slice(0, MOST_ACCESSORIES)),
      this.productsOf(only.flatMap((entry) => index.similarTo(entry).slice(0, MOST_SIMILAR))),
    ])
    const phones = index.byIds(only.flatMap(({ fits }) => fits))
    return {
      accessories: accessories.flatMap((product) => suggestionOf(product, named)),
      similar: similar.flatMap((product) => suggestionOf(product)),
      fits: phones.map(({ handle, title }) => ({ handle, name: title })),
    }
  }

  async highlights(): Promise<Highlights> {
    const rowOf = async (query: CatalogQuery): Promise<Suggestion[]> => {
      const { products } = await this.list({ ...HIGHLIGHTED, ...query })
      return products.flatMap((product) =>
        suggestionOf({
          ...product,
          variants: product.variants.filter(({ id }) => id === product.variant_id),
        }),
      )
    }
    const [phones, deals, used] = await Promise.all([
      rowOf({ category: ["phone"], condition: ["new"] }),
      rowOf({ on_sale: true }),
      rowOf({ category: ["phone"], condition: USED_CONDITIONS }),
    ])
    return { latest: phones.length > 1 ? phones : await rowOf({}), deals, used }
  }

  /** In batches, of the products that there were when it was called. */
  async *advertised(): AsyncGenerator<Product[]> {
    const entries = (await this.cache.index()).advertised()
    for (let from = 0; from < entries.length; from += MAX_PAGE_SIZE) {
      // Kept, a feed's products would push out those that shoppers ask for.
      yield await this.productsOf(entries.slice(from, from + MAX_PAGE_SIZE), { keep: false })
    }
  }

  /** `found` are the ids of products that `q` finds by something else than their words. */
  async listForStaff(query: StaffCatalogQuery, found: string[] = []): Promise<StaffCatalogPage> {
    return (await this.cache.index()).forStaff.list(query, found)
  }

  /** The handles that start so, and that lead to a product now or did once. */
  async handlesFrom(start: string): Promise<string[]> {
    return await handlesFrom(this.database, start)
  }

  /** Makes these earlier handles lead to the product again. */
  async addHandles(productId: string, handles: string[]): Promise<void> {
    await addHandles(this.database, productId, handles)
  }

  async navigation(): Promise<Navigation & { demo: boolean }> {
    return (await this.cache.index()).navigation()
  }

  async version(): Promise<string> {
    return await readVersion(this.database)
  }

  /** Notes that can't be stored wait for the next round, since their writes may stand. */
  async noteChanges(changes: CatalogChange[]): Promise<void> {
    await addChanges(this.database, changes).catch((error: unknown) => {
      this.unstored.push(changes)
      throw error
    })
  }

  /** Has every product read again, behind any change that somebody may be waiting for. */
  async reconcile(): Promise<void> {
    await this.noteChanges([{ kind: "everything", subject_id: "" }])
    await this.prices.forgetOldRequests()
  }

  /** Returns once every change that is due has been written. */
  async catchUp(source: CatalogSource): Promise<void> {
    if (this.unstored.length > 0) await this.noteChanges(this.unstored.splice(0).flat())
    while (await anyDue(this.database)) await this.refresh(source)
  }

  /** The brands, the categories, and these products or else the next batch of those that are due. */
  async refresh(source: CatalogSource, productIds?: string[]): Promise<void> {
    // Writers that waited in PostgreSQL would use up the connections that the first needs to read.
    const write = (): Promise<void> => writeBatch(this.database, source, productIds)
    this.lastWrite = this.lastWrite.then(write, write)
    await this.lastWrite
  }

  /** Returns once the refresh has its turn, so that `refreshed` never waits for more than its own write. */
  async startRefresh(source: CatalogSource, productIds: string[]): Promise<void> {
    await this.lastWrite.catch(() => {})
    // The change is noted too, so the next round makes up for a failure.
    const written = this.refresh(source, productIds).catch(logFault)
    this.started = Promise.race([written, setTimeout(LONGEST_WAIT_MS, undefined, { ref: false })])
  }

  refreshed(): Promise<void> {
    return this.started
  }

  private async productsOf(entries: IndexEntry[], options?: { keep: boolean }): Promise<Product[]> {
    const documents = await this.cache.documents(entries, options)
    return entries.flatMap(({ id, brand, categories }) => {
      const document = documents.get(id)
      return document ? [{ ...document, brand, category: categories[0] ?? null }] : []
    })
  }
}
