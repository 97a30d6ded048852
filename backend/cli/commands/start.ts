import type { Environment } from "#contract/environment"
import { logFault } from "#contract/log"
import { DATABASE_URL_FILE, generatePassword } from "#contract/operator"
import { buildStorefront } from "#setup/build"
import { Failure, step } from "#setup/progress"
import { Backend } from "../backend"
import { DataFolder } from "../data-folder"
import { beginLocked } from "../database/lock"
import { openDatabase } from "../database/open"
import { keepRunning } from "../keep-running"
import type { Operator } from "../operator"
import { requireFreePort } from "../port"
import { reloadOnChange } from "../reload"
import { loadEnvironment } from "../settings"
import { startStorefront } from "../storefront"
import { keepUp } from "../upkeep"

const DEFAULT_OWNER = "owner@example.com"

export async function start({
  demo,
  reload = false,
}: {
  demo: boolean
  reload?: boolean
}): Promise<void> {
  const environment = loadEnvironment()
  if (environment.BACKUP_PASSPHRASE && !environment.BACKUP_S3_BUCKET) {
    throw new Failure(
      "BACKUP_S3_BUCKET is not set, so no backup would leave the server. Set it, or unset BACKUP_PASSPHRASE.",
    )
  }
  const folder = new DataFolder(environment.GADGETHUB_DATA)
  using claim = folder.claim()
  if (!claim) throw new Failure(`A shop is already running on the data folder ${folder.path}.`)
  await requireFreePort(environment)

  await using database = await openDatabase(environment.DATABASE_URL, folder)

  if (!reload) await buildStorefront()
  await using backend = await Backend.prepare(environment, folder, database.url)
  await using turn = await beginLocked(database.url, "shop-start")
  const medusa = await backend.start()

  const { operator } = backend
  const shop = await step("Checking the shop's set-up", () => operator.setUp())
  if (shop.demo_due) {
    await (demo ? step("Loading the demo", () => operator.loadDemo()) : operator.removeDemo())
  }
  const wiring = {
    GADGETHUB_BACKEND_URL: backend.url,
    GADGETHUB_PUBLISHABLE_KEY: shop.publishable_key,
  }
  await using storefront = await startStorefront(environment, wiring, reload)

  // Last of all, so that no interruption can come between making a password and showing it.
  const login = shop.has_owner ? [] : await addFirstOwner(operator, environment)
  await turn[Symbol.asyncDispose]()
  folder.announce(backend.url)
  using _address = environment.DATABASE_URL
    ? undefined
    : folder.writeWhileRunning(DATABASE_URL_FILE, database.url)
  const { PUBLIC_URL } = environment
  const lines = [`GadgetHub is open at ${PUBLIC_URL}`, `  Dashboard: ${PUBLIC_URL}/app`, ...login]
  console.log(`\n${lines.join("\n")}\n\nCtrl-C stops it.`)

  if (reload) return await Promise.race([storefront.crashed, reloadOnChange(backend)])
  await using keptBackend = keepRunning(medusa, async () => {
    const again = await backend.launch()
    // It has the catalogue read again, since the crash may have taken events with it.
    await operator.setUp().catch(logFault)
    return again
  })
  await using keptStorefront = keepRunning(storefront, () =>
    startStorefront(environment, wiring, false),
  )
  await keepUp(folder, backend.backups)
}

async function addFirstOwner(operator: Operator, environment: Environment): Promise<string[]> {
  const { ADMIN_EMAIL: email = DEFAULT_OWNER, ADMIN_PASSWORD: given } = environment
  const password = given ?? generatePassword()
  await operator.saveOwner({ email, password })
  return [
    `  E-mail:    ${email}`,
    `  Password:  ${given ? "as set in ADMIN_PASSWORD" : `${password} (shown only this once)`}`,
  ]
}
