import type { Client } from "pg"
import { step } from "#setup/progress"
import { stopping } from "#setup/stopping"
import { connect } from "./connect"

const WAITING = {
  /** Medusa makes its defaults as it boots, and the first owner and the demo are made just after. */
  "shop-start": "Waiting for another server to start",
  "shop-migration": "Waiting for a migration or a restore",
}

/** A host may set limits that suit a request, and not a backup or a wait. */
export const NO_TIME_LIMITS = `
  select set_config(name, '0', true) from pg_settings where name in (
    'statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout'
  )`

/**
 * Begins a transaction that has the lock until it ends. A session's lock would not hold behind a
 * pooler, which may give each transaction another session.
 */
export async function beginLocked(
  databaseUrl: string,
  name: keyof typeof WAITING,
): Promise<Client & AsyncDisposable> {
  const database = await connect(databaseUrl)
  await database.query(`begin isolation level read committed; ${NO_TIME_LIMITS}`)
  const key = `hashtext('${name}')`
  const free = await database.query(`select where pg_try_advisory_xact_lock(${key})`)
  if (!free.rowCount) {
    stopping.addEventListener("abort", () => void database.end())
    await step(WAITING[name], () => database.query(`select pg_advisory_xact_lock(${key})`))
  }
  return database
}
