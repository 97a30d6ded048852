import { mkdir, readFile } from "node:fs/promises"
import path from "node:path"
import { BACKUPS_FOLDER } from "#contract/backups"
import { Failure, step } from "#setup/progress"
import { unpack, workFolder } from "../backup/archive"
import { keepBackup } from "../backup/kept"
import { loadBackup } from "../backup/load"
import { listObjects } from "../backup/objects"
import { plainBackup } from "../backup/off-site"
import { offerSecret, settleSecret } from "../backup/secret"
import { uploadsOf } from "../backup/uploads"
import { shopEnvironment } from "../child"
import { DataFolder } from "../data-folder"
import { connect } from "../database/connect"
import { storedFormat } from "../database/format"
import { beginLocked } from "../database/lock"
import { openDatabase } from "../database/open"
import { loadEnvironment } from "../settings"

export async function restore(file: string, { force = false }: { force?: boolean }): Promise<void> {
  const environment = loadEnvironment()
  const folder = new DataFolder(environment.GADGETHUB_DATA)
  using claim = folder.claim()
  if (!claim) throw new Failure(`A shop is running on ${folder.path}. Stop it first.`)

  await mkdir(folder.file(BACKUPS_FOLDER), { recursive: true, mode: 0o700 })
  await using backup = await workFolder(folder.file(BACKUPS_FOLDER))
  const plain = await plainBackup(environment, file, path.join(backup.root, "decrypted"))
  const manifest = await unpack(plain, backup)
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

  const leftOut = await step("Restoring", async () => {
    await using client = await beginLocked(database.url, "shop-migration")
    const shop = { database: client, uploads: uploadsOf(environment, folder) }
    const schemas = await loadBackup(backup, manifest, shop)
    if (!environment.GADGETHUB_SECRET) await offerSecret(folder, client, secret)
    await client.query("commit")
    return schemas
  })
  await settleSecret(folder, database.url)
  if (leftOut.length > 0)
    console.log(`Left out, as not the shop's: the schemas ${leftOut.join(", ")}.`)
  console.log(`Restored the shop as it was at ${manifest.made_at}. \`gadgethub start\` opens it.`)
}

async function contentsOf(databaseUrl: string): Promise<"a shop" | "tables" | "nothing"> {
  await using database = await connect(databaseUrl)
  if (await storedFormat(database)) return "a shop"
  const objects = await listObjects(database)
  return objects.some(({ type, is_shops }) => is_shops && type === "table") ? "tables" : "nothing"
}
