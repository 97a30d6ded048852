import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import { notAllowed } from "../../../refusals"

/** The two halves of an advisory lock's key, which `pg_locks` shows as they are. */
const KEY = [0x5348, 0x4554]
const PATIENCE = "5s"
const LOCK_NOT_AVAILABLE = "55P03"

/** One sheet runs at a time. PostgreSQL holds the lock, and so lets it go when a server dies. */
export function inTurn(database: Knex, work: () => Promise<void>): Promise<void> {
  return database.transaction(async (transaction) => {
    await transaction.raw(
      `set local lock_timeout = '${PATIENCE}'; set local idle_in_transaction_session_timeout = 0`,
    )
    await transaction
      .raw("select pg_advisory_xact_lock(?::int, ?::int)", KEY)
      .catch((error: Error & { code?: string }) => {
        if (error.code !== LOCK_NOT_AVAILABLE) throw error
        notAllowed("Another sheet is running. Try again when it has finished.")
      })
    await work()
  })
}

/** SQL that is true while some server is running a sheet. */
export const ANY_TURN = `exists (
  select from pg_locks join pg_database on pg_database.oid = database
  where locktype = 'advisory' and granted and datname = current_database()
    and (classid, objid, objsubid) = (${KEY.join()}, 2))`
