import { setTimeout } from "node:timers/promises"
import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"

const PATIENCE_MS = 2000

export const DATABASE_IS_AWAY = {
  type: "unavailable",
  message: "The shop can't save anything just now: its database is away. Try again in a moment.",
}

/** Also when it only takes reads, as a standby does. */
export function databaseIsAway(container: MedusaContainer): Promise<boolean> {
  const away = container
    .resolve(ContainerRegistrationKeys.PG_CONNECTION)
    .raw<{ rows: { transaction_read_only: string }[] }>("show transaction_read_only")
    .then(({ rows }) => rows[0]?.transaction_read_only !== "off")
    .catch(() => true)
  return Promise.race([away, setTimeout(PATIENCE_MS, true)])
}

/** Medusa has no setting for this, and keeps each query waiting a minute for a connection. */
export function failFastWithoutDatabase(container: MedusaContainer): void {
  const knex = container.resolve(ContainerRegistrationKeys.PG_CONNECTION)
  Object.assign((knex.client as { pool: object }).pool, { propagateCreateError: true })
}
