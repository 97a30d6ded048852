import { globSync } from "node:fs"
import { version as medusaVersion } from "@medusajs/medusa/package.json"
import { buildFolder, packageRoot } from "#setup/places"
import { step } from "#setup/progress"
import { run } from "#setup/run"
import { fingerprint } from "#setup/stamps"
import { keepBackup } from "../backup/kept"
import { MEDUSA_CHILD, type ChildEnvironment } from "../child"
import { connect } from "./connect"
import { DATA_FORMAT, refuseLaterFormat, storedFormat } from "./format"
import { beginLocked } from "./lock"

// Not `db/migrate-search`, which boots the whole app to find that it defines no search index.
const MEDUSA_COMMANDS = ["db/migrate", "db/run-scripts"]

/** Asking Medusa what is pending takes many seconds, so the database notes what it has been given. */
export async function migrate(env: ChildEnvironment): Promise<void> {
  const ours = globSync("dist/src/{modules/*/migrations,migration-scripts,links}", {
    cwd: packageRoot,
  }).sort()
  // A plugin or a module that is added or updated shows in one of these two.
  const others = ["dist/medusa-config.js", "dist/package-lock.json"]
  const wanted = `${medusaVersion} ${fingerprint([...ours, ...others])}`

  await using lock = await beginLocked(env.DATABASE_URL, "shop-migration")
  await using database = await connect(env.DATABASE_URL)
  const format = await storedFormat(database)
  refuseLaterFormat("The shop's data", format ?? 0)
  await database.query("create table if not exists shop_migration (fingerprint text primary key)")
  const done = await database.query("select from shop_migration where fingerprint = $1", [wanted])
  if (done.rowCount) return

  if (format) {
    await step("Backing up before the upgrade", () => keepBackup("before-upgrade", env))
  }
  await step("Migrating the database", async () => {
    for (const command of MEDUSA_COMMANDS) {
      await run([process.execPath, MEDUSA_CHILD, command], { cwd: buildFolder, env })
    }
  })
  await database.query("alter table shop_migration add if not exists format integer default 1")
  await database.query("insert into shop_migration values ($1, $2)", [wanted, DATA_FORMAT])
}
