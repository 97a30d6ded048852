import { existsSync } from "node:fs"
import { Failure, step } from "#setup/progress"
import { makeBackup } from "../backup/make"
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
  await step("Backing up", () =>
    makeBackup(file, {
      folder,
      databaseUrl: database.url,
      secret: shopSecret(environment, folder),
      uploads: uploadsOf(environment, folder),
    }),
  )
  console.log(`Wrote ${file}. It holds the shop's secret and its customers' details.`)
}
