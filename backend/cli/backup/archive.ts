import { createReadStream, createWriteStream } from "node:fs"
import { mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises"
import { devNull } from "node:os"
import path from "node:path"
import { pipeline } from "node:stream/promises"
import { createGunzip, createGzip } from "node:zlib"
import * as tar from "tar"
import { z } from "zod"
import { Failure } from "#setup/progress"
import { stopping } from "#setup/stopping"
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

/** No other user can read it. The system's folder for such things may be small, or in memory. */
export async function workFolder(parent: string): Promise<Unpacked> {
  const root = await mkdtemp(path.join(parent, "unfinished-"))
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

/** The file, which is beside the work folder, appears whole or not at all. */
export async function pack({ root }: Unpacked, file: string): Promise<void> {
  const draft = path.join(root, "packed")
  await pipeline(
    tar.create({ cwd: root, portable: true, strict: true }, Object.values(PARTS)),
    createGzip(),
    createWriteStream(draft, { mode: 0o600, flush: true }),
    { signal: stopping },
  )
  await rename(draft, file)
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
