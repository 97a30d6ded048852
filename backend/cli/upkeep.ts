import { readdir, rm, stat, truncate } from "node:fs/promises"
import path from "node:path"
import { setTimeout } from "node:timers/promises"
import { BACKUPS_FOLDER } from "#contract/backups"
import { EXPORT_DAYS, EMAIL_DAYS } from "#contract/disk"
import { logFault } from "#contract/log"
import { stopping } from "#setup/stopping"
import type { BackupKeeper } from "./backup/kept"
import type { DataFolder } from "./data-folder"

const HOUR_MS = 60 * 60 * 1000
const MAX_LOG_BYTES = 10_000_000

const LEFTOVERS = [
  { folder: "private", names: /./, days: EXPORT_DAYS },
  { folder: "mail", names: /./, days: EMAIL_DAYS },
  { folder: BACKUPS_FOLDER, names: /^unfinished-/, days: 1 },
]

/** At once and then on the hour, until the shop stops. Each server has a data folder of its own. */
export async function keepUp(folder: DataFolder, backups: BackupKeeper): Promise<void> {
  while (!stopping.aborted) {
    await tidy(folder).catch(logFault)
    await backups.catchUp()
    await setTimeout(HOUR_MS - (Date.now() % HOUR_MS), null, { signal: stopping }).catch(() => {})
  }
}

async function tidy(data: DataFolder): Promise<void> {
  const log = data.file("postgres/log")
  const { size } = await stat(log).catch(() => ({ size: 0 }))
  if (size > MAX_LOG_BYTES) await truncate(log)

  for (const { folder, names, days } of LEFTOVERS) {
    const all = await readdir(data.file(folder)).catch((): string[] => [])
    for (const name of all.filter((each) => names.test(each))) {
      const file = path.join(data.file(folder), name)
      const { mtimeMs } = await stat(file).catch(() => ({ mtimeMs: Infinity }))
      if (mtimeMs < Date.now() - days * 24 * HOUR_MS) await rm(file, { recursive: true })
    }
  }
}
