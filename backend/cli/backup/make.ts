import { stat, writeFile } from "node:fs/promises"
import path from "node:path"
import type { Client } from "pg"
import { freeBytes, FULL_BYTES } from "#contract/disk"
import { Failure } from "#setup/progress"
import type { DataFolder } from "../data-folder"
import { connect } from "../database/connect"
import { storedFormat } from "../database/format"
import { pack, workFolder, type Manifest } from "./archive"
import { dumpDatabase } from "./dump"
import type { Uploads } from "./uploads"

export interface Holdings {
  folder: DataFolder
  databaseUrl: string
  secret: string
  uploads: Uploads
}

const SIZE_OF_TABLES = `
  select sum(pg_table_size(oid))::float8 as bytes from pg_class
  where relnamespace = 'public'::regnamespace and relkind = 'r'`

/**
 * The shop as it was at one moment. It can go on running meanwhile, and nothing is written but
 * beside the file. Gives the names of the tables that it left out as another user's.
 */
export async function makeBackup(file: string, shop: Holdings): Promise<string[]> {
  await using database = await connect(shop.databaseUrl).catch((error: NodeJS.ErrnoException) => {
    throw new Failure(`The database can't be reached: ${error.message || error.code}.`)
  })
  const format = await storedFormat(database)
  if (!format) throw new Failure("The database holds no shop. Start one first.")
  try {
    await requireRoom(path.dirname(file), database, shop)
    return await write(file, format, database, shop)
  } catch (error) {
    const { code, syscall = "" } = error as NodeJS.ErrnoException
    if (code === "ENOSPC") throw new Failure(`${file} can't be written: its disk is full.`)
    if (!["stat", "mkdtemp", "rename"].includes(syscall)) throw error
    throw new Failure(`${file} can't be written (${code}).`)
  }
}

/** On the shop's own disk, a backup must leave room for orders. */
async function requireRoom(target: string, database: Client, shop: Holdings): Promise<void> {
  const own = await stat(shop.folder.path).catch(() => undefined)
  if ((await stat(target)).dev !== own?.dev) return
  const { rows } = await database.query<{ bytes: number }>(SIZE_OF_TABLES)
  const sizes = [rows[0]?.bytes ?? 0, ...(await shop.uploads.list()).values()]
  const needed = FULL_BYTES + 2 * sizes.reduce((sum, size) => sum + size)
  const free = await freeBytes(target)
  if (free > needed) return
  const [has, needs] = [free, needed].map((bytes) => Math.ceil(bytes / 1e6))
  throw new Failure(`The shop's disk has ${has} MB free, and a backup on it needs ${needs} MB.`)
}

async function write(
  file: string,
  format: number,
  database: Client,
  { uploads, secret }: Holdings,
): Promise<string[]> {
  await using work = await workFolder(path.dirname(file))

  const copied = new Map<string, number>()
  async function copyUploads(): Promise<void> {
    for (const [name, size] of await uploads.list()) {
      if (copied.get(name) !== size) await uploads.get(name, path.join(work.uploads, name))
      copied.set(name, size)
    }
  }

  // Before and after, for a picture that is deleted or added while the database is read.
  await copyUploads()
  const made_at = new Date().toISOString()
  const leftOut = await dumpDatabase(database, work.database)
  await copyUploads()

  const manifest: Manifest = { format, made_at, files_url: uploads.url }
  await writeFile(work.manifest, JSON.stringify(manifest))
  await writeFile(work.secret, secret)
  await pack(work, file)
  return leftOut
}
