import type { MedusaContainer } from "@medusajs/framework/types"
import { logFault } from "#contract/log"
import { databaseIsAway } from "../../database"
import { diskIsFull } from "../../disk"
import { rowFor } from "../../domain/catalog/row"
import { CATALOG, type CatalogSource } from "../../modules/catalog"
import { REVIEWS } from "../../modules/reviews"
import { traceChanges } from "../../queries/catalog/trace-changes"
import { readProducts, readTaxonomy } from "../../queries/products/products"
import { readMarket } from "../../queries/shop/market"

/** Shows shoppers the brands, the categories and these products now, however much else is due. */
export function refreshReadModel(
  container: MedusaContainer,
  productIds: string[] = [],
): Promise<void> {
  return container.resolve(CATALOG).refresh(sourceOf(container), productIds)
}

/** The same, while staff get their answer. The requests that follow it wait: see `awaitReadModel`. */
export function startReadModelRefresh(
  container: MedusaContainer,
  productIds: string[],
): Promise<void> {
  return container.resolve(CATALOG).startRefresh(sourceOf(container), productIds)
}

export function catchUpReadModel(container: MedusaContainer): Promise<void> {
  return container.resolve(CATALOG).catchUp(sourceOf(container))
}

/** This wait, the write and the storefront's poll together stay within the promised 2 seconds. */
const PAUSE_MS = 250

/** For as long as the process runs. As a scheduled job, each round would be written to Redis. */
export function keepReadModelFresh(container: MedusaContainer): void {
  async function round(): Promise<void> {
    try {
      await catchUpReadModel(container)
    } catch (error) {
      // An outage would fill the log, four times a second.
      if (!(await diskIsFull()) && !(await databaseIsAway(container))) logFault(error)
    }
    keepReadModelFresh(container)
  }
  setTimeout(() => void round(), PAUSE_MS).unref()
}

function sourceOf(container: MedusaContainer): CatalogSource {
  return {
    trace: (causes) => traceChanges(container, causes),
    taxonomy: () => readTaxonomy(container),
    async rows(ids) {
      const market = await readMarket(container)
      const records = await readProducts(container, market, { id: ids })
      const reviews = await container.resolve(REVIEWS).summaries(ids)
      return records.map((record) => rowFor(record, market.channelId, reviews.get(record.id)))
    },
  }
}
