import { createReadStream, createWriteStream } from "node:fs"
import { mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises"
import { devNull } from "node:os"
import path from "node:path"
import { pipeline } from "node:stream/promises"
import { createGunzip, createGzip } from "node:zlib"
import * as tar from "tar"
import { z } from "zod"
import { BACKUPS_FOLDER } from "#contract/backups"
import { Failure } from "#setup/progress"
import { stopping } from "#setup/stopping"
import type { DataFolder } from "../data-folder"
import { refuseLaterFormat } from "../database/format"

/** What a backup holds. It is a gzipped tar file, whose checksum shows any damage. */
const PARTS = {
  manifest: "manifest.json",
  secret: "secret",
  database: "database.sql",
  uploads: "uploads",
}

const manifest = z.object({
  format: z.int(),
  made_at: z.iso.datetime(),
  /** What the addresses of the uploads begin with, in the database. */
  files_url: z.string(),
})

export type Manifest = z.infer<typeof manifest>

/** The paths of a backup's parts, while it is being made or read. */
export type Unpacked = Record<keyof typeof PARTS | "root", string> & AsyncDisposable

/** In the data folder, which no other user can read. The system's may be small, or in memory. */
export async function workFolder(folder: DataFolder): Promise<Unpacked> {
  await mkdir(folder.file(BACKUPS_FOLDER), { recursive: true, mode: 0o700 })
  const root = await mkdtemp(path.join(folder.file(BACKUPS_FOLDER), "unfinished-"))
  const uploads = path.join(root, PARTS.uploads)
  await mkdir(uploads)
  return {
    root,
    uploads,
    manifest: path.join(root, PARTS.manifest),
    secret: path.join(root, PARTS.secret),
    database: path.join(root, PARTS.database),
    [Symbol.asyncDispose]: () => rm(root, { recursive: true, force: true }),
  }
}

/** The file appears whole or not at all. */
export async function pack({ root }: Unpacked, file: string): Promise<void> {
  const draft = path.join(path.dirname(file), `unfinished-${path.basename(file)}`)
  try {
    await pipeline(
      tar.create({ cwd: root, portable: true, strict: true }, Object.values(PARTS)),
      createGzip(),
      createWriteStream(draft, { mode: 0o600, flush: true }),
      { signal: stopping },
    )
    await rename(draft, file)
  } catch (error) {
    await rm(draft, { force: true })
    throw new Failure(`${file} can't be written (${(error as NodeJS.ErrnoException).code}).`)
  }
}

export async function unpack(file: string, into: Unpacked): Promise<Manifest> {
  let written: { format: number }
  try {
    // The checksum is at the very end of the file, where `tar` has no need to read.
    await pipeline(createReadStream(file), createGunzip(), createWriteStream(devNull))
    await tar.extract({
      file,
      cwd: into.root,
      strict: true,
      preserveOwner: false,
      filter: (_, { type }) => type === "File",
    })
    written = manifest
      .pick({ format: true })
      .loose()
      .parse(JSON.parse(await readFile(into.manifest, "utf8")))
  } catch (error) {
    const { code, path: missing } = error as NodeJS.ErrnoException
    if (missing === file || code === "EISDIR") throw new Failure(`${file} can't be read (${code}).`)
    if (code === "ENOSPC") throw error
    throw new Failure(`${file} is damaged, or is no GadgetHub backup. Nothing was changed.`)
  }
  refuseLaterFormat(file, written.format)
  return manifest.parse(written)
}
