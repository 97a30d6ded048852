import type { MedusaContainer } from "@medusajs/framework/types"
import { databaseOf } from "../database"

/** A shorter search has to be a whole SKU, or "15" would find every "15-…". */
const SHORTEST_START = 3

/** The ids of the products that have a SKU which starts so, in any case. Only staff search by it. */
export async function productsWithSku(container: MedusaContainer, typed = ""): Promise<string[]> {
  const sku = typed.trim().toLowerCase()
  if (!sku) return []
  return await databaseOf(container)("product_variant")
    .whereNull("deleted_at")
    .whereRaw(sku.length < SHORTEST_START ? "lower(sku) = ?" : "starts_with(lower(sku), ?)", [sku])
    .distinct()
    .pluck<string[]>("product_id")
}
