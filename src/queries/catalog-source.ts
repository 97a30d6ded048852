import type { MedusaContainer } from "@medusajs/framework/types"
import { pictureAddress } from "../modules/catalog/present/metadata"
import { rowFor, type CatalogRow } from "../modules/catalog/row"
import type { CatalogSource } from "../modules/catalog/store/writer"
import type { Taxonomy } from "../modules/catalog/taxonomy"
import { graph } from "./graph"
import { readMarket } from "./market"
import { readProducts } from "./products"
import { traceChanges } from "./trace-changes"

export function catalogSource(container: MedusaContainer): CatalogSource {
  return {
    trace: (causes) => traceChanges(container, causes),
    rows: (ids) => readRows(container, ids),
    taxonomy: () => readTaxonomy(container),
  }
}

async function readRows(container: MedusaContainer, ids: string[]): Promise<CatalogRow[]> {
  const market = await readMarket(container)
  const records = await readProducts(container, market, { id: ids })
  return records.map((record) => rowFor(record, market.channelId))
}

async function readTaxonomy(container: MedusaContainer): Promise<Taxonomy> {
  const [collections, categories] = await Promise.all([
    graph<{ id: string; handle: string; title: string; metadata: { logo?: unknown } | null }>(
      container,
      {
        entity: "product_collection",
        fields: ["id", "handle", "title", "metadata"],
      },
    ),
    graph<{ id: string; handle: string; name: string; parent_category_id: string | null }>(
      container,
      {
        entity: "product_category",
        fields: ["id", "handle", "name", "parent_category_id"],
        filters: { is_active: true, is_internal: false },
      },
    ),
  ])
  return {
    brands: collections.map(({ id, handle, title, metadata }) => ({
      id,
      handle,
      name: title,
      logo: pictureAddress.parse(metadata?.logo) ?? undefined,
    })),
    categories: categories.map(({ id, handle, name, parent_category_id }) => ({
      id,
      handle,
      name,
      parent_id: parent_category_id,
    })),
  }
}
