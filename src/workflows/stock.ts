import type { MedusaContainer } from "@medusajs/framework/types"
import type { StockReason } from "#contract/stock"
import { databaseOf } from "../database"

export interface StockCause {
  reason: StockReason
  by: string | null
  order_id?: string
}

/** Says why counts change from here to the end of the transaction. A trigger records each change. */
export async function explainStock(container: MedusaContainer, cause: StockCause): Promise<void> {
  await databaseOf(container).raw("select set_config('gadgethub.stock_cause', ?, true)", [
    JSON.stringify(cause),
  ])
}
