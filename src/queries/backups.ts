import { readdir, stat } from "node:fs/promises"
import path from "node:path"
import { backupsAmong, type Backup, type BackupOverview } from "#contract/backups"
import { freeBytes, FULL_BYTES, LOW_BYTES } from "#contract/disk"
import { askBackupKeeper } from "../backup-keeper"
import { backupsFolder, environment } from "../environment"

/** A folder that can't be read has none, and the next backup's failure says why. */
export async function readBackups(): Promise<Backup[]> {
  const backups: Backup[] = []
  for (const backup of backupsAmong(await readdir(backupsFolder).catch(() => []))) {
    const file = await stat(path.join(backupsFolder, backup.name)).catch(() => undefined)
    if (file) backups.push({ ...backup, bytes: file.size })
  }
  return backups
}

export async function readBackupOverview(): Promise<BackupOverview> {
  const work = await askBackupKeeper("state")
  const backups = await readBackups()
  const free_bytes = await freeBytes(environment.GADGETHUB_DATA)
  // A backup takes twice its size while it is made.
  const low = LOW_BYTES + 2 * (backups[0]?.bytes ?? 0)
  const state = free_bytes < FULL_BYTES ? "full" : free_bytes < low ? "low" : "fine"
  const off_site = Boolean(environment.BACKUP_S3_BUCKET)
  return { backups, ...work, off_site, disk: { state, free_bytes } }
}
