// The backups that a shop keeps in its data folder.
import { mkdir, readdir, rm, stat } from "node:fs/promises"
import path from "node:path"
import { setTimeout } from "node:timers/promises"
import {
  backupName,
  BACKUPS_FOLDER,
  parseBackupNames,
  KEPT_BY_HAND,
  KEPT_DAYS,
  type BackupQuestion,
  type BackupReason,
  type BackupState,
} from "#contract/backups"
import { DAY_MS, HOUR_MS, SHOP_UTC_OFFSET_MS } from "#contract/time"
import { Failure } from "#setup/progress"
import { run } from "#setup/run"
import { stopping } from "#setup/stopping"
import type { ChildEnvironment } from "../child"

const CHILD = path.join(__dirname, "..", "children", "backups.js")

/** 03:00 in Karachi. */
const NIGHT_MS = DAY_MS + 3 * HOUR_MS - SHOP_UTC_OFFSET_MS

/** How long an owner's request waits for its backup. */
const TIMEOUT_MS = 10_000

/** In a process of its own, so that the shop's doesn't keep the memory. */
async function inChild(env: ChildEnvironment, ...args: string[]): Promise<void> {
  await run([process.execPath, "--no-warnings", CHILD, ...args], { env }).catch((error: Error) => {
    const [, ...printed] = error.message.split("\n")
    throw new Failure(printed.at(-1) || "Its process was killed: the server may lack memory.")
  })
}

/** Gives the file. */
export async function keepBackup(reason: BackupReason, env: ChildEnvironment): Promise<string> {
  const file = path.join(env.GADGETHUB_DATA, BACKUPS_FOLDER, backupName(reason, new Date()))
  await inChild(env, "make", file)
  return file
}

/** Makes a running shop's backups, one at a time, and remembers what went wrong. */
export class BackupKeeper {
  readonly #folder: string
  readonly #work: BackupState = { making: null, failure: null, copy_failure: null }
  #made = Promise.resolve()
  #copied = Promise.resolve()

  constructor(private readonly env: ChildEnvironment) {
    this.#folder = path.join(env.GADGETHUB_DATA, BACKUPS_FOLDER)
  }

  /** Makes up for a night that was missed or has failed, and for copies that are missing. */
  async catchUp(): Promise<void> {
    await this.#made
    if (await this.#isDue()) this.#begin("nightly")
    else this.#copy()
    await this.#made
    await this.#copied
  }

  async answer(question: BackupQuestion): Promise<BackupState & { name?: string }> {
    if (question === "state") return this.#work
    const name = this.#begin("by-hand")
    await Promise.race([this.#made, setTimeout(TIMEOUT_MS, null, { ref: false })])
    return { ...this.#work, name }
  }

  /** Gives the name of the backup that is now being made. */
  #begin(reason: BackupReason): string {
    if (this.#work.making) return this.#work.making
    const name = backupName(reason, new Date())
    this.#work.making = name
    this.#made = this.#noting("failure", "The backup failed.", async () => {
      await inChild(this.env, "make", path.join(this.#folder, name))
      await this.#prune()
    }).then(() => {
      this.#work.making = null
      this.#copy()
    })
    return name
  }

  #copy(): void {
    if (!this.env.BACKUP_S3_BUCKET?.trim()) return
    this.#copied = this.#copied.then(() =>
      this.#noting("copy_failure", "A backup was not copied.", () => inChild(this.env, "copy")),
    )
  }

  async #noting(
    field: "failure" | "copy_failure",
    what: string,
    work: () => Promise<void>,
  ): Promise<void> {
    try {
      await work()
      this.#work[field] = null
    } catch (error) {
      this.#work[field] = (error as Error).message
      if (!stopping.aborted) console.error(`${what} ${this.#work[field]}`)
    }
  }

  /** Also if the folder can't be read, so that the backup's failure tells the owner why. */
  async #isDue(): Promise<boolean> {
    const nightOf = (time: number): number => Math.floor((time - NIGHT_MS) / DAY_MS)
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 })
      const last = parseBackupNames(await readdir(this.#folder)).find(
        ({ reason }) => reason === "nightly",
      )
      const since = last ? Date.parse(last.made_at) : (await stat(this.#folder)).birthtimeMs
      return this.#work.failure !== null || nightOf(since) < nightOf(Date.now())
    } catch {
      return true
    }
  }

  /** Only after a success, so that a shop whose backups fail keeps its last good ones. */
  async #prune(): Promise<void> {
    const backups = parseBackupNames(await readdir(this.#folder))
    const old = backups.filter(
      ({ made_at }) => Date.parse(made_at) < Date.now() - KEPT_DAYS * DAY_MS,
    )
    const spare = backups.filter(({ reason }) => reason === "by-hand").slice(KEPT_BY_HAND)
    for (const { name } of new Set([...old, ...spare])) await rm(path.join(this.#folder, name))
  }
}
