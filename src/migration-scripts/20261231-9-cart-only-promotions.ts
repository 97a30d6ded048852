import type { ExecArgs } from "@medusajs/framework/types"
import { databaseOf } from "../database"

/** In format 1 no promotion lowers a chat order, and an upgrade must not make one do so unannounced. */
export default async function keepPromotionsToCarts({ container }: ExecArgs): Promise<void> {
  await databaseOf(container).raw(`
    insert into cart_only_promotion (id)
    select id from promotion where is_automatic and deleted_at is null
    on conflict do nothing`)
}
