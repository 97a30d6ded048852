import { step } from "#setup/progress"
import { stopping } from "#setup/stopping"
import { connect } from "./connect"

const LOCK = "hashtext('shop-start')"

/**
 * Servers that share a database start one after another. Medusa makes its defaults as it boots, and
 * the first owner and the demo are made just after, each only if it is missing.
 */
export async function takeTurnToStart(databaseUrl: string): Promise<AsyncDisposable> {
  const database = await connect(databaseUrl)
  const free = await database.query(`select where pg_try_advisory_lock(${LOCK})`)
  if (!free.rowCount) {
    stopping.addEventListener("abort", () => void database.end())
    await step("Waiting for another server to start", () =>
      database.query(`select pg_advisory_lock(${LOCK})`),
    )
  }
  return database
}
