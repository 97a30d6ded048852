import type { MedusaContainer } from "@medusajs/framework/types"
import { UNCONFIRMED_DAYS } from "#contract/limits"
import { allOrders, WITH_ACCOUNT, WITH_ORDER } from "./sql"

/** The ids of the orders that have been new for too long, and have no advance. */
export function readUnconfirmed(container: MedusaContainer): Promise<string[]> {
  return allOrders(container)
    .joinRaw(`${WITH_ORDER} ${WITH_ACCOUNT}`)
    .where({ "entry.status": "new", "account.paid": 0 })
    .whereRaw("o.created_at < now() - make_interval(days => ?)", [UNCONFIRMED_DAYS])
    .pluck("o.id")
}
