import { randomUUID } from "node:crypto"
import { readdir, stat } from "node:fs/promises"
import path from "node:path"
import {
  parseBackupNames,
  type Backup,
  type BackupOverview,
  type BackupQuestion,
  type BackupState,
} from "#contract/backups"
import { freeBytes, FULL_BYTES, LOW_BYTES } from "#contract/disk"
import { backupsFolder, environment } from "../../environment"

/** A folder that can't be read has none, and the next backup's failure says why. */
export async function readBackups(): Promise<Backup[]> {
  const backups: Backup[] = []
  for (const backup of parseBackupNames(await readdir(backupsFolder).catch(() => []))) {
    const file = await stat(path.join(backupsFolder, backup.name)).catch(() => undefined)
    if (file) backups.push({ ...backup, bytes: file.size })
  }
  return backups
}

export async function readBackupOverview(): Promise<BackupOverview> {
  const work = await askCommand("state")
  const backups = await readBackups()
  const free_bytes = await freeBytes(environment.GADGETHUB_DATA)
  // A backup takes twice its size while it is made.
  const low = LOW_BYTES + 2 * (backups[0]?.bytes ?? 0)
  const state = free_bytes < FULL_BYTES ? "full" : free_bytes < low ? "low" : "fine"
  const off_site = Boolean(environment.BACKUP_S3_BUCKET)
  return { backups, ...work, off_site, disk: { state, free_bytes } }
}

// The `gadgethub` command, which started this process, makes the backups. What it knows of them is
// asked for and not read from a file, since a full disk is among the things that it has to tell.

type Answer = BackupState & { name?: string }

const waiting = new Map<string, (answer: Answer) => void>()

export function askCommand(question: BackupQuestion): Promise<Answer> {
  if (waiting.size === 0) process.on("message", onAnswer)
  const id = randomUUID()
  process.send?.({ id, question })
  return new Promise((resolve) => waiting.set(id, resolve))
}

function onAnswer({ id, answer }: { id: string; answer: Answer }): void {
  waiting.get(id)?.(answer)
  waiting.delete(id)
  if (waiting.size === 0) process.off("message", onAnswer)
}
