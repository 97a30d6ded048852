import { createReadStream, createWriteStream } from "node:fs"
import { readdir } from "node:fs/promises"
import { devNull } from "node:os"
import path from "node:path"
import { pipeline } from "node:stream/promises"
import { DatabaseError, type Client } from "pg"
import { from as copyFrom } from "pg-copy-streams"
import split from "split2"
import { Failure } from "#setup/progress"
import { stopping } from "#setup/stopping"
import type { Manifest, Unpacked } from "./archive"
import { settingsFor } from "./dump"
import { dropShop } from "./objects"
import type { Uploads } from "./uploads"

const HEADING = /^-- (?:Data for )?Name: .*; Type: (?<type>[A-Z ]+); Schema: (?<schema>.*); Owner: /

/** Medusa's migrations go on without these where the database won't have them, and so does this. */
const OPTIONAL = ["EXTENSION", "TEXT SEARCH CONFIGURATION"]

/**
 * Replaces the shop within the database's open transaction. Uploads are only added, so a failure
 * loses nothing. Gives the schemas that it left out: format 1 has all that its database held.
 */
export async function loadBackup(
  backup: Unpacked,
  { files_url }: Manifest,
  { database, uploads }: { database: Client; uploads: Uploads },
): Promise<string[]> {
  const names = await readdir(backup.uploads)
  for (const name of names) await uploads.put(name, path.join(backup.uploads, name))
  try {
    await database.query(settingsFor("local"))
    await dropShop(database)
    return await runScript(database, backup.database, readdresser(files_url, uploads.url, names))
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error
    const cause = [error.message, error.detail?.split("\n")[0]].filter(Boolean).join(": ")
    throw new Failure(`The database refused the backup, and is as it was: ${cause}`)
  }
}

async function runScript(
  database: Client,
  file: string,
  readdress: (row: string) => string,
): Promise<string[]> {
  // Node's `readline` would also cut a row at a line separator in somebody's text.
  const lines = createReadStream(file).compose(split("\n")) as AsyncIterable<string>
  const cursor = lines[Symbol.asyncIterator]()
  const next = async (): Promise<string | undefined> => (await cursor.next()).value as string
  async function* rows(): AsyncGenerator<string> {
    for (let row = await next(); row !== "\\."; row = await next()) {
      if (row === undefined) throw new Failure("The backup ends amid a table. Nothing was changed.")
      yield `${readdress(row)}\n`
    }
  }

  const schemas = new Set<string>()
  let part = { type: "", schema: "-", sql: "" }
  async function runPart(): Promise<void> {
    stopping.throwIfAborted()
    const { type, schema, sql } = part
    part.sql = ""
    if (type === "EXTENSION" || schema === "public") {
      await (OPTIONAL.includes(type) ? attempt(database, sql) : database.query(sql))
    } else if (schema !== "-") schemas.add(schema)
  }

  for (let line = await next(); line !== undefined; line = await next()) {
    const { type, schema = "" } = HEADING.exec(line)?.groups ?? {}
    if (type) {
      await runPart()
      part = { type, schema, sql: "" }
    } else if (part.type === "TABLE DATA" && line.startsWith("COPY ")) {
      const isShops = part.schema === "public"
      await pipeline(rows(), isShops ? database.query(copyFrom(line)) : createWriteStream(devNull))
    } else if (!/^\\(un)?restrict /.test(line)) part.sql += `${line}\n`
  }
  await runPart()
  return [...schemas]
}

async function attempt(database: Client, sql: string): Promise<void> {
  await database.query("savepoint optional")
  await database.query(sql).catch(() => database.query("rollback to optional"))
}

/** Moves the addresses of these uploads, which stand in columns and in JSON of many tables. */
function readdresser(from: string, to: string, names: string[]): (line: string) => string {
  const known = new Set(names.map(encodeURIComponent))
  return (line) =>
    line.replace(/(?<=^|[\t"])([^\t"]*)\/([^\t"/]+)/g, (address, base: string, name: string) =>
      base === from && known.has(name) ? `${to}/${name}` : address,
    )
}
