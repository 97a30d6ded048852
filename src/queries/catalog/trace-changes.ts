import type { MedusaContainer } from "@medusajs/framework/types"
import type { CatalogChange, ChangeKind } from "../../modules/catalog"
import { graph } from "../graph"

interface Hop {
  entity: string
  /** The field that holds the changed thing's id. */
  by: string
  /** The field that holds the id of the next thing on the way to a product. */
  next: string
}

const VARIANT: Hop = { entity: "product_variant", by: "id", next: "product_id" }
const OPTION: Hop = { entity: "product", by: "options.id", next: "id" }
const STOCK_LINK = { entity: "product_variant_inventory_item", next: "variant_id" }
const INVENTORY_ITEM: Hop = { ...STOCK_LINK, by: "inventory_item_id" }

const WAYS_TO_PRODUCTS: [ChangeKind, Hop[]][] = [
  ["variant", [VARIANT]],
  ["option", [OPTION]],
  ["option_value", [{ entity: "product_option_value", by: "id", next: "option_id" }, OPTION]],
  ["inventory_item", [INVENTORY_ITEM, VARIANT]],
  ["inventory_link", [{ ...STOCK_LINK, by: "id" }, VARIANT]],
  [
    "inventory_level",
    [{ entity: "inventory_level", by: "id", next: "inventory_item_id" }, INVENTORY_ITEM, VARIANT],
  ],
  [
    "price_list",
    [
      { entity: "price", by: "price_list_id", next: "price_set_id" },
      { entity: "product_variant_price_set", by: "price_set_id", next: "variant_id" },
      VARIANT,
    ],
  ],
]

/** Most of Medusa's events don't say which product they are about. */
export async function traceChanges(
  container: MedusaContainer,
  causes: CatalogChange[],
): Promise<CatalogChange[]> {
  const idsOf = (kind: ChangeKind): string[] =>
    causes.filter((cause) => cause.kind === kind).map(({ subject_id }) => subject_id)

  const changes = await comingDates(container, idsOf("price_list"))
  for (const [kind, hops] of WAYS_TO_PRODUCTS) {
    let ids = idsOf(kind)
    for (const hop of hops) ids = await follow(container, hop, ids)
    changes.push(...ids.map((subject_id): CatalogChange => ({ kind: "product", subject_id })))
  }
  return idsOf("everything").length > 0 ? [...changes, ...(await allProducts(container))] : changes
}

async function follow(container: MedusaContainer, hop: Hop, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return []
  const rows = await graph<Record<string, string | null>>(container, {
    entity: hop.entity,
    fields: [hop.next],
    filters: filterOn(hop.by.split("."), ids),
    withDeleted: true,
  })
  return [...new Set(rows.flatMap((row) => row[hop.next] ?? []))]
}

function filterOn([field = "", ...deeper]: string[], ids: string[]): Record<string, unknown> {
  return { [field]: deeper.length > 0 ? filterOn(deeper, ids) : ids }
}

/** Nothing is emitted when a sale starts or ends, so the change is noted ahead of its time. */
async function comingDates(container: MedusaContainer, ids: string[]): Promise<CatalogChange[]> {
  if (ids.length === 0) return []
  const lists = await graph<{ id: string; starts_at: string | null; ends_at: string | null }>(
    container,
    { entity: "price_list", fields: ["id", "starts_at", "ends_at"], filters: { id: ids } },
  )
  return lists.flatMap(({ id, starts_at, ends_at }) =>
    [starts_at, ends_at]
      .flatMap((date) => (date ? new Date(date) : []))
      .filter((date) => date.getTime() > Date.now())
      .map((due_at): CatalogChange => ({ kind: "price_list", subject_id: id, due_at })),
  )
}

async function allProducts(container: MedusaContainer): Promise<CatalogChange[]> {
  const products = await graph<{ id: string }>(container, { entity: "product", fields: ["id"] })
  return products.map(({ id }) => ({ kind: "product", subject_id: id, background: true }))
}
