// The backups that a shop makes by itself, in its data folder.
import { mkdir, readdir, rm, stat } from "node:fs/promises"
import path from "node:path"
import { setTimeout } from "node:timers/promises"
import {
  backupName,
  BACKUPS_FOLDER,
  backupsAmong,
  KEPT_DAYS,
  type BackupReason,
} from "#contract/backups"
import { run } from "#setup/run"
import { stopping } from "#setup/stopping"
import type { ChildEnvironment } from "../child"

const COMMAND = path.join(__dirname, "..", "main.js")

const HOUR_MS = 60 * 60 * 1000
const DAY_MS = 24 * HOUR_MS

/** 03:00 in Karachi. */
const NIGHT_MS = 22 * HOUR_MS

/** In a process of its own, so that the shop's doesn't keep the memory. Gives the file. */
export async function keepBackup(reason: BackupReason, env: ChildEnvironment): Promise<string> {
  const file = path.join(env.GADGETHUB_DATA, BACKUPS_FOLDER, backupName(reason, new Date()))
  await run([process.execPath, "--no-warnings", COMMAND, "backup", file], { env })
  return file
}

/** Until the shop stops. A night that was missed is made up for at once, and a failure each hour. */
export async function backUpNightly(env: ChildEnvironment): Promise<void> {
  const folder = path.join(env.GADGETHUB_DATA, BACKUPS_FOLDER)
  while (!stopping.aborted) {
    try {
      if (await isDue(folder)) {
        await keepBackup("nightly", env)
        await prune(folder)
      }
    } catch (error) {
      if (!stopping.aborted) console.error(`The nightly backup failed. ${(error as Error).message}`)
    }
    await setTimeout(HOUR_MS - (Date.now() % HOUR_MS), null, { signal: stopping }).catch(() => {})
  }
}

async function isDue(folder: string): Promise<boolean> {
  await mkdir(folder, { recursive: true, mode: 0o700 })
  const last = backupsAmong(await readdir(folder)).find(({ reason }) => reason === "nightly")
  const since = last ? Date.parse(last.made_at) : (await stat(folder)).birthtimeMs
  const nightOf = (time: number): number => Math.floor((time - NIGHT_MS) / DAY_MS)
  return nightOf(since) < nightOf(Date.now())
}

/** Only after a success, so that a shop whose backups fail keeps its last good ones. */
async function prune(folder: string): Promise<void> {
  const names = await readdir(folder)
  for (const { name, made_at } of backupsAmong(names)) {
    if (Date.parse(made_at) < Date.now() - KEPT_DAYS * DAY_MS) await rm(path.join(folder, name))
  }
  for (const name of names.filter((each) => each.startsWith("unfinished-"))) {
    const left = path.join(folder, name)
    if ((await stat(left)).mtimeMs < Date.now() - DAY_MS) await rm(left, { recursive: true })
  }
}
