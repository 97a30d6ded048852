import { createReadStream, createWriteStream } from "node:fs"
import { readdir } from "node:fs/promises"
import path from "node:path"
import { pipeline } from "node:stream/promises"
import split from "split2"
import { Failure } from "#setup/progress"
import { clientTools } from "../database/tools"
import type { Manifest, Unpacked } from "./archive"
import type { Uploads } from "./uploads"

/** All that keeps a dump of PostgreSQL 17 out of 15 and 16. */
const ONLY_IN_17 = "SET transaction_timeout = 0;"

const EMPTY = "drop schema public cascade; create schema public"

/** Uploads are only added, and the database is replaced in one transaction: a failure loses nothing. */
export async function loadBackup(
  backup: Unpacked,
  { files_url }: Manifest,
  { databaseUrl, uploads }: { databaseUrl: string; uploads: Uploads },
): Promise<void> {
  const tool = await clientTools(databaseUrl)
  const names = await readdir(backup.uploads)
  for (const name of names) await uploads.put(name, path.join(backup.uploads, name))

  const script = path.join(backup.root, "restore.sql")
  const readdress = readdresser(files_url, uploads.url, names)
  await pipeline(
    createReadStream(backup.database),
    // Node's `readline` would also cut a row at a line separator in somebody's text.
    split("\n", (line) => (line === ONLY_IN_17 ? "\n" : `${readdress(line)}\n`)),
    createWriteStream(script),
  )

  const flags = ["--no-psqlrc", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1"]
  const { failed, stderr } = await tool("psql", [...flags, "--command", EMPTY, "--file", script])
  if (failed) {
    const cause = /ERROR: +(.*)/.exec(String(stderr))?.[1] ?? String(stderr)
    throw new Failure(`The database refused the backup, and is as it was: ${cause}`)
  }
}

/** Moves the addresses of these uploads, which stand in columns and in JSON of many tables. */
function readdresser(from: string, to: string, names: string[]): (line: string) => string {
  const known = new Set(names.map(encodeURIComponent))
  return (line) =>
    line.replace(/(?<=^|[\t"])([^\t"]*)\/([^\t"/]+)/g, (address, base: string, name: string) =>
      base === from && known.has(name) ? `${to}/${name}` : address,
    )
}
