import { readFile } from "node:fs/promises"
import { Failure, step } from "#setup/progress"
import { unpack, workFolder } from "../backup/archive"
import { keepBackup } from "../backup/kept"
import { loadBackup } from "../backup/load"
import { uploadsOf } from "../backup/uploads"
import { shopEnvironment } from "../child"
import { DataFolder } from "../data-folder"
import { connect } from "../database/connect"
import { storedFormat } from "../database/format"
import { openDatabase } from "../database/open"
import { loadEnvironment } from "../settings"

export async function restore(file: string, { force = false }: { force?: boolean }): Promise<void> {
  const environment = loadEnvironment()
  const folder = new DataFolder(environment.GADGETHUB_DATA)
  using claim = folder.claim()
  if (!claim) throw new Failure(`A shop is running on ${folder.path}. Stop it first.`)

  await using backup = await workFolder(folder)
  const manifest = await unpack(file, backup)
  const secret = await readFile(backup.secret, "utf8")
  if (secret !== (environment.GADGETHUB_SECRET ?? secret)) {
    throw new Failure(
      `${file} was made with another GADGETHUB_SECRET, which its MFA codes need. Unset yours, or set it to what \`tar -xOf FILE secret\` prints.`,
    )
  }

  await using database = await openDatabase(environment.DATABASE_URL, folder)
  const contents = await contentsOf(database.url)
  if (contents !== "nothing" && !force) {
    throw new Failure(`The database holds ${contents} already. To replace that, add --force.`)
  }
  if (contents === "a shop") {
    const env = shopEnvironment(environment, folder, database.url)
    const kept = await step("Backing up what is there", () => keepBackup("before-restore", env))
    console.log(`The shop that was here is in ${kept}.`)
  }

  const shop = { databaseUrl: database.url, uploads: uploadsOf(environment, folder) }
  await step("Restoring", () => loadBackup(backup, manifest, shop))
  if (!environment.GADGETHUB_SECRET) folder.write("secret", secret)
  console.log(`Restored the shop as it was at ${manifest.made_at}. \`gadgethub start\` opens it.`)
}

async function contentsOf(databaseUrl: string): Promise<"a shop" | "tables" | "nothing"> {
  await using database = await connect(databaseUrl)
  if (await storedFormat(database)) return "a shop"
  const tables = await database.query("select from pg_tables where schemaname = 'public'")
  return tables.rowCount ? "tables" : "nothing"
}
