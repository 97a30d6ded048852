import type { MedusaContainer } from "@medusajs/framework/types"
import { databaseOf } from "../database"

/**
 * While the database is down, Medusa keeps each query waiting a minute for a connection, and has no
 * setting for that. This makes its pool pass the failure on at once.
 */
export function failFastWithoutDatabase(container: MedusaContainer): void {
  const { pool } = databaseOf(container).client as { pool: object }
  Object.assign(pool, { propagateCreateError: true })
}
