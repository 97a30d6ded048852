/** In the data folder. */
export const BACKUPS_FOLDER = "backups"
export const KEPT_DAYS = 14
export const KEPT_BY_HAND = 3

export type BackupReason = "nightly" | "by-hand" | "before-upgrade" | "before-restore"

/** One of those that the server keeps. */
export interface Backup {
  name: string
  reason: BackupReason
  made_at: string
  /** 0 while it is being made. */
  bytes: number
}

/** What the backend may ask of the `gadgethub` command. */
export type BackupQuestion = "state" | "make"

export interface BackupState {
  /** The name of the one that is being made. */
  making: string | null
  /** Why the last one could not be made. */
  failure: string | null
  /** Why they could not be copied to the bucket. */
  copy_failure: string | null
}

/** What `GET /admin/backups` answers. */
export interface BackupOverview extends BackupState {
  /** Newest first. */
  backups: Backup[]
  /** Whether each is copied to a bucket. */
  off_site: boolean
  disk: { state: "fine" | "low" | "full"; free_bytes: number }
}

const NAME =
  /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(nightly|by-hand|before-upgrade|before-restore)\.tar\.gz$/

/** The time is in the name, since a file's own is lost when it is copied. */
export function backupName(reason: BackupReason, at: Date): string {
  return `${at.toISOString().replace(/:|\.\d+/g, "")}-${reason}.tar.gz`
}

export function parseBackupNames(names: string[]): Omit<Backup, "bytes">[] {
  return [...names]
    .sort()
    .reverse()
    .flatMap((name) => {
      const [, dayAndHour, minute, second, reason] = NAME.exec(name) ?? []
      const made_at = `${dayAndHour}:${minute}:${second}.000Z`
      return reason ? { name, reason: reason as BackupReason, made_at } : []
    })
}
