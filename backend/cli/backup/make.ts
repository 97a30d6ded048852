import { writeFile } from "node:fs/promises"
import path from "node:path"
import { Failure } from "#setup/progress"
import type { DataFolder } from "../data-folder"
import { connect } from "../database/connect"
import { storedFormat } from "../database/format"
import { clientTools } from "../database/tools"
import { pack, workFolder, type Manifest } from "./archive"
import type { Uploads } from "./uploads"

export interface Holdings {
  folder: DataFolder
  databaseUrl: string
  secret: string
  uploads: Uploads
}

/** The shop as it was at one moment. It can go on running meanwhile. */
export async function makeBackup(file: string, shop: Holdings): Promise<void> {
  const { databaseUrl, uploads } = shop
  await using database = await connect(databaseUrl)
  const format = await storedFormat(database)
  if (!format) throw new Failure("The database holds no shop. Start one first.")
  const tool = await clientTools(databaseUrl)
  await using work = await workFolder(shop.folder)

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
  const leftOut = ["session", "private_file"].map((table) => `--exclude-table-data=${table}`)
  const flags = ["--no-owner", "--no-privileges", "--encoding=UTF8", ...leftOut]
  const dump = await tool("pg_dump", [...flags, "--file", work.database])
  if (dump.failed) throw new Failure(`pg_dump failed: ${String(dump.stderr)}`)
  await copyUploads()

  const manifest: Manifest = { format, made_at, files_url: uploads.url }
  await writeFile(work.manifest, JSON.stringify(manifest))
  await writeFile(work.secret, shop.secret)
  await pack(work, file)
}
