// `make FILE` writes a backup that the shop keeps, and `copy` sends those to the bucket. A failure's
// cause is the last line printed.
import { mkdir, readdir } from "node:fs/promises"
import path from "node:path"
import { BACKUPS_FOLDER, parseBackupNames } from "#contract/backups"
import { parseEnvironment } from "#contract/environment"
import { makeBackup } from "../backup/make"
import { uploadsOf } from "../backup/uploads"
import { DataFolder } from "../data-folder"

const [command, file = ""] = process.argv.slice(2)
const environment = parseEnvironment(process.env)
const folder = new DataFolder(environment.GADGETHUB_DATA)
const kept = folder.file(BACKUPS_FOLDER)

async function make(): Promise<void> {
  const { DATABASE_URL: databaseUrl = "", GADGETHUB_SECRET: secret = "" } = environment
  await mkdir(kept, { recursive: true, mode: 0o700 })
  await makeBackup(file, { folder, databaseUrl, secret, uploads: uploadsOf(environment, folder) })
}

async function copy(): Promise<void> {
  const { copyOffSite } = await import("../backup/off-site.js")
  const backups = parseBackupNames(await readdir(kept))
  await copyOffSite(
    environment,
    backups.map(({ name }) => ({ name, file: path.join(kept, name) })),
  )
}

void (command === "make" ? make() : copy()).catch(({ message, code }: NodeJS.ErrnoException) => {
  console.error((message || String(code)).replaceAll("\n", " "))
  process.exit(1)
})
