// Medusa's Query takes a statement for each relation, and most of its time to build objects of the
// rows. What is read at every step of an order, or every save, nests its relations in one statement.
import type { Knex } from "@medusajs/framework/mikro-orm/postgresql"
import type { MedusaContainer } from "@medusajs/framework/types"
import { databaseOf } from "../database"

/** Each field's name, with the SQL of its value. */
type Fields = Record<string, string>

function objectOf(table: string, more: Fields): string {
  const fields = Object.entries(more).map(([name, value]) => `'${name}', ${value}`)
  return `to_jsonb("${table}".*) || jsonb_build_object(${fields.join()})`
}

/** The SQL of a JSON list of a table's rows, by id and without the deleted. */
export function many(table: string, where: string, more: Fields = {}): string {
  return `(select coalesce(jsonb_agg(${objectOf(table, more)} order by id), '[]')
    from "${table}" where deleted_at is null and ${where})`
}

export function one(table: string, where: string, more: Fields = {}): string {
  return `(select ${objectOf(table, more)} from "${table}" where deleted_at is null and ${where} limit 1)`
}

/** The condition for the rows whose ids a link's table holds in `column`. */
export function linked(column: string, link: string, where: string): string {
  return `id = any(array(select ${column} from ${link} where deleted_at is null and ${where}))`
}

/** What people and other programs fill, where a name that ends in `_at` may mean anything. */
const FREE_FIELDS = /metadata$|^(details|data)$/

function withDates(value: unknown): void {
  if (typeof value !== "object" || value === null) return
  const row = value as Record<string, unknown>
  for (const [name, field] of Object.entries(row)) {
    if (name.endsWith("_at") && typeof field === "string") row[name] = new Date(field)
    else if (!FREE_FIELDS.test(name)) withDates(field)
  }
}

/** Runs what `many` or `one` has made. */
export async function readNested<Value>(
  container: MedusaContainer,
  sql: string,
  bindings: Record<string, string | string[]> = {},
  database = databaseOf(container),
): Promise<Value> {
  const { rows } = await database.raw<{ rows: [{ value: Value }] }>(
    `select ${sql} as value`,
    bindings,
  )
  withDates(rows[0].value)
  return rows[0].value
}

/** From so many rows on, PostgreSQL may take longer to compile a statement than to run it. */
const LONG_LIST = 10

export function forList<Result>(
  container: MedusaContainer,
  list: unknown[],
  read: (database: Knex) => Promise<Result>,
): Promise<Result> {
  if (list.length < LONG_LIST) return read(databaseOf(container))
  return databaseOf(container).transaction(async (transaction) => {
    await transaction.raw("set local jit = off")
    return read(transaction)
  })
}
