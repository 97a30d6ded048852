import type { MedusaContainer } from "@medusajs/framework/types"
import { pictureAddress } from "../modules/catalog/present/metadata"
import { inShopOrder, type KnownTerm, type Taxonomy } from "../modules/catalog/taxonomy"
import { graph } from "./graph"

type Collection = Record<"id" | "handle" | "title", string> & {
  metadata: { logo?: unknown } | null
}
type Category = KnownTerm & { parent_category_id: string | null }

/** In the shop's order, from Medusa itself and not from the read model. */
export async function readTaxonomy(container: MedusaContainer): Promise<Taxonomy> {
  const [collections, categories] = await Promise.all([
    graph<Collection>(container, {
      entity: "product_collection",
      fields: ["id", "handle", "title", "metadata"],
    }),
    graph<Category>(container, {
      entity: "product_category",
      fields: ["id", "handle", "name", "parent_category_id"],
      filters: { is_active: true, is_internal: false },
    }),
  ])
  return inShopOrder({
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
  })
}
