/** In the data folder. */
export const BACKUPS_FOLDER = "backups"
export const KEPT_DAYS = 14

export type BackupReason = "nightly" | "before-upgrade" | "before-restore"

/** One of those that the shop makes by itself. `GET /admin/backups` lists them, newest first. */
export interface Backup {
  name: string
  reason: BackupReason
  made_at: string
  bytes: number
}

const NAME =
  /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(nightly|before-upgrade|before-restore)\.tar\.gz$/

/** The time is in the name, since a file's own is lost when it is copied. */
export function backupName(reason: BackupReason, at: Date): string {
  return `${at.toISOString().replace(/:|\.\d+/g, "")}-${reason}.tar.gz`
}

export function backupsAmong(names: string[]): Omit<Backup, "bytes">[] {
  return names
    .toSorted()
    .reverse()
    .flatMap((name) => {
      const [, dayAndHour, minute, second, reason] = NAME.exec(name) ?? []
      const made_at = `${dayAndHour}:${minute}:${second}.000Z`
      return reason ? { name, reason: reason as BackupReason, made_at } : []
    })
}
