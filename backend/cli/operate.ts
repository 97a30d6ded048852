import { existsSync } from "node:fs"
import { Failure } from "#setup/progress"
import { Backend } from "./backend"
import { DataFolder, noShopIn, STILL_STARTING } from "./data-folder"
import { openDatabase } from "./database/open"
import { Operator, shopSecret } from "./operator"
import { loadEnvironment } from "./settings"

/** Works on the running shop, or else on a backend that is started just for this. */
export async function operate<Result>(
  work: (operator: Operator) => Promise<Result>,
): Promise<Result> {
  const environment = loadEnvironment()
  const folder = new DataFolder(environment.GADGETHUB_DATA)
  // In the wrong working folder this would otherwise make a second, empty shop.
  if (!environment.DATABASE_URL && !existsSync(folder.path)) throw noShopIn(folder)

  using claim = folder.claim()
  if (!claim) {
    const url = folder.announced()
    if (!url) throw new Failure(STILL_STARTING)
    return work(new Operator(url, shopSecret(environment, folder)))
  }

  await using database = await openDatabase(environment.DATABASE_URL, folder)
  await using backend = await Backend.prepare(environment, folder, database.url)
  await backend.start()
  return await work(backend.operator)
}
