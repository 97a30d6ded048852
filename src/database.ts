import { setTimeout } from "node:timers/promises"
import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { unavailable } from "#contract/errors"

const TIMEOUT_MS = 2000

export const DATABASE_IS_AWAY = unavailable(
  "database_down",
  /* i18n */ "The shop can't save anything just now: its database is away. Try again in a moment.",
)

export function databaseOf(container: MedusaContainer): Knex {
  return container.resolve<Knex>(ContainerRegistrationKeys.PG_CONNECTION)
}

/** Also when it only takes reads, as a standby does. */
export function databaseIsAway(container: MedusaContainer): Promise<boolean> {
  const away = databaseOf(container)
    .raw<{ rows: { transaction_read_only: string }[] }>("show transaction_read_only")
    .then(({ rows }) => rows[0]?.transaction_read_only !== "off")
    .catch(() => true)
  return Promise.race([away, setTimeout(TIMEOUT_MS, true)])
}
