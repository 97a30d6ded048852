import type { Client } from "pg"
import { Failure } from "#setup/progress"

/** Goes up with a change to what is stored that an earlier version would misread. */
export const DATA_FORMAT = 2

export function refuseLaterFormat(what: string, format: number): void {
  if (format <= DATA_FORMAT) return
  throw new Failure(
    `${what} is in format ${format}, from a newer GadgetHub. This one reads up to format ${DATA_FORMAT}. Install the newer version.`,
  )
}

/** `undefined` for a database that no shop has finished setting up. One without a mark is 1. */
export async function storedFormat(database: Client): Promise<number | undefined> {
  const table = await database.query("select where to_regclass('shop_migration') is not null")
  if (!table.rowCount) return undefined
  const { rows } = await database.query<{ format?: number }>("select * from shop_migration")
  return rows.length > 0 ? Math.max(...rows.map(({ format }) => format ?? 1)) : undefined
}
