import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { Paging } from "#contract/limits"
import { BIN_DAYS, type DeletedProduct } from "#contract/product-form"
import { databaseOf } from "../../database"

/** Those that can still be restored, as `bin`, with Medusa's row as `product`. */
export function restorable(container: MedusaContainer): Knex.QueryBuilder {
  return databaseOf(container)({ bin: "product_bin" })
    .join("product", "product.id", "bin.id")
    .whereRaw(`product.deleted_at is not null and bin.at > now() - interval '${BIN_DAYS} days'`)
}

export async function readBin(
  container: MedusaContainer,
  { limit, offset }: Paging,
): Promise<{ products: DeletedProduct[]; count: number }> {
  const [products, all] = await Promise.all([
    restorable(container)
      .orderByRaw("bin.at desc, bin.id")
      .limit(limit)
      .offset(offset)
      .select<DeletedProduct[]>("bin.id", "bin.title", "bin.image", "bin.at as deleted_at"),
    restorable(container).count().first<{ count: string }>(),
  ])
  return { products, count: Number(all.count) }
}
