// A restore replaces a database and a file, and may be killed between the two. So the backup's
// secret waits in a file of its own, under a mark that the database gets in the restore's transaction.
import { randomUUID } from "node:crypto"
import { existsSync, readFileSync, rmSync } from "node:fs"
import type { Client } from "pg"
import type { DataFolder } from "../data-folder"
import { beginLocked } from "../database/lock"

const WAITING = "secret.restored"

/** For a transaction that has the lock `shop-migration`. */
export async function offerSecret(
  folder: DataFolder,
  database: Client,
  secret: string,
): Promise<void> {
  const mark = randomUUID()
  await database.query(`comment on table public.shop_migration is '${mark}'`)
  folder.write(WAITING, JSON.stringify({ mark, secret }))
}

/** Makes a waiting secret the shop's if its restore was committed, and drops it if not. */
export async function settleSecret(folder: DataFolder, databaseUrl: string): Promise<void> {
  const file = folder.file(WAITING)
  if (!existsSync(file)) return
  await using database = await beginLocked(databaseUrl, "shop-migration")
  if (!existsSync(file)) return
  const { mark, secret } = JSON.parse(readFileSync(file, "utf8")) as Record<
    "mark" | "secret",
    string
  >
  const committed = await database.query(
    "select where obj_description(to_regclass('public.shop_migration'), 'pg_class') = $1",
    [mark],
  )
  if (committed.rowCount) folder.write("secret", secret)
  rmSync(file)
}
