import { existsSync } from "node:fs"
import { backupName } from "#contract/backups"
import { Failure, step } from "#setup/progress"
import { makeBackup } from "../backup/make"
import { copyOffSite } from "../backup/off-site"
import { uploadsOf } from "../backup/uploads"
import { DataFolder, noShopIn, STILL_STARTING } from "../data-folder"
import { runningClusterUrl } from "../database/cluster"
import { openDatabase } from "../database/open"
import { shopSecret } from "../operator"
import { loadEnvironment } from "../settings"

export async function backUp(file: string): Promise<void> {
  const environment = loadEnvironment()
  const { DATABASE_URL, GADGETHUB_SECRET } = environment
  const folder = new DataFolder(environment.GADGETHUB_DATA)
  // In the wrong working folder this would otherwise make a new secret, or a new database.
  const needed = [!GADGETHUB_SECRET && "secret", !DATABASE_URL && "postgres"]
  if (needed.some((name) => name && !existsSync(folder.file(name)))) throw noShopIn(folder)

  using claim = DATABASE_URL ? undefined : folder.claim()
  if (claim === null && !folder.announced()) throw new Failure(STILL_STARTING)
  const url = claim === null ? await runningClusterUrl(folder) : DATABASE_URL
  await using database = await openDatabase(url, folder)
  const leftOut = await step("Backing up", () =>
    makeBackup(file, {
      folder,
      databaseUrl: database.url,
      secret: shopSecret(environment, folder),
      uploads: uploadsOf(environment, folder),
    }),
  )
  console.log(`Wrote ${file}. It holds the shop's secret and its customers' details.`)
  if (leftOut.length > 0) console.log(`Left out, as another user's: ${leftOut.join(", ")}.`)
  if (!environment.BACKUP_S3_BUCKET) return
  const name = backupName("by-hand", new Date())
  await step(`Copying it to ${environment.BACKUP_S3_BUCKET}`, () =>
    copyOffSite(environment, [{ name, file }]),
  )
}
