// A backup's `database.sql`, laid out as `pg_dump` lays one out. `psql` can load it too.
import { createWriteStream } from "node:fs"
import { pipeline } from "node:stream/promises"
import type { Client } from "pg"
import { to as copyTo } from "pg-copy-streams"
import { Failure } from "#setup/progress"
import { stopping } from "#setup/stopping"
import { NO_TIME_LIMITS } from "../database/lock"
import { AFTER_ROWS, BEFORE_ROWS, DEFINED } from "./definitions"
import { listObjects } from "./objects"

/** How the file is written and read, whatever the database's own settings are. */
const SETTINGS = {
  client_encoding: "UTF8",
  standard_conforming_strings: "on",
  search_path: "",
  datestyle: "ISO",
  intervalstyle: "postgres",
  extra_float_digits: "3",
  check_function_bodies: "off",
  row_security: "off",
}

export function settingsFor(span: "local" | "session"): string {
  return Object.entries(SETTINGS)
    .map(([name, value]) => `set ${span} ${name} = '${value}';\n`)
    .join("")
}

const WITHOUT_ROWS = [
  "public.session",
  "public.push_subscription",
  "public.private_file",
  "public.form_attempt",
]

const COPIED = `
  select oid::regclass::text as name, (
    select '(' || string_agg(quote_ident(attname), ', ' order by attnum) || ')' from pg_attribute
    where attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = ''
  ) as columns
  from pg_class where oid = any($1) and relkind = 'r' order by oid`

/** Also those of identity columns, which are parts of their tables. */
const SEQUENCES = `
  select seqrelid::regclass::text as name from pg_sequence
  where seqrelid = any($1) or seqrelid in (
    select objid from pg_depend where refobjid = any($1) and deptype = 'i'
  )`

function heading(type: string): string {
  return `\n--\n-- Name: -; Type: ${type}; Schema: public; Owner: -\n--\n\n`
}

/** The shop's objects and rows at one moment. Gives the names of others' tables, which it leaves. */
export async function dumpDatabase(database: Client, file: string): Promise<string[]> {
  await database.query("begin isolation level repeatable read read only")
  await database.query(`${settingsFor("local")} ${NO_TIME_LIMITS}`)
  const objects = await listObjects(database)
  const own = objects.filter(({ is_shops, type }) => is_shops || type === "extension")
  const defined = (await database.query<{ oid: number }>(DEFINED)).rows.map(({ oid }) => oid)
  const odd = own.find(({ oid }) => !defined.includes(oid))
  if (odd) {
    throw new Failure(
      `A backup can't hold the ${odd.type} ${odd.name}, which the shop did not make. Move it to another schema.`,
    )
  }

  const ids = own.map(({ oid }) => oid)
  await pipeline(script(database, ids), createWriteStream(file), { signal: stopping })
  await database.query("commit")
  return objects
    .filter(({ is_shops, type }) => !is_shops && type === "table")
    .map(({ name }) => name)
}

async function* script(database: Client, ids: number[]): AsyncGenerator<string | Buffer> {
  const read = async <Row extends object>(query: string): Promise<Row[]> =>
    (await database.query<Row>(query, [ids])).rows

  async function* define(queries: Record<string, string>): AsyncGenerator<string> {
    for (const [type, query] of Object.entries(queries)) {
      const statements = (await read<{ sql: string }>(query)).map(({ sql }) => `${sql};\n`)
      // A restore may have to do without one extension, and still take the next.
      if (type === "EXTENSION") yield* statements.map((sql) => heading(type) + sql)
      else if (statements.length > 0) yield heading(type) + statements.join("")
    }
  }

  const tables = await read<{ name: string; columns: string | null }>(COPIED)
  await database.query(`lock ${tables.map(({ name }) => name).join()} in access share mode`)
  yield settingsFor("session")
  yield* define(BEFORE_ROWS)

  yield heading("TABLE DATA")
  for (const { name, columns } of tables.filter(({ name }) => !WITHOUT_ROWS.includes(name))) {
    const copy = `COPY ${name} ${columns ?? ""}`
    yield `${copy} FROM stdin;\n`
    yield* database.query(copyTo(`${copy} TO stdout`))
    yield "\\.\n"
  }

  yield heading("SEQUENCE SET")
  for (const { name } of await read<{ name: string }>(SEQUENCES)) {
    const { rows } = await database.query<{ sql: string }>(
      `select format('select setval(%L, %s, %L)', $1::text, last_value, is_called) as sql from ${name}`,
      [name],
    )
    yield `${rows[0]?.sql};\n`
  }
  yield* define(AFTER_ROWS)
}
