import { mkdir, readdir, stat } from "node:fs/promises"
import path from "node:path"
import { backupsAmong, type Backup } from "#contract/backups"
import { backupsFolder } from "../environment"

/** The `gadgethub` command makes them. */
export async function readBackups(): Promise<Backup[]> {
  await mkdir(backupsFolder, { recursive: true, mode: 0o700 })
  return Promise.all(
    backupsAmong(await readdir(backupsFolder)).map(async (backup) => {
      const { size } = await stat(path.join(backupsFolder, backup.name))
      return { ...backup, bytes: size }
    }),
  )
}
