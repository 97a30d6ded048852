import { readFileSync } from "node:fs"
import path from "node:path"
import { Client } from "pg"

/** The private PostgreSQL of the shop that is running in a working folder. */
export function clusterUrl(cwd: string) {
  const read = (file: string) => readFileSync(path.join(cwd, ".gadgethub", file), "utf8")
  const port = read("postgres/data/postmaster.pid").split("\n")[3]
  return new URL(`postgres://gadgethub:${read("postgres-password")}@127.0.0.1:${port}/postgres`)
}

/** For what no API can bring about, such as the passing of a day. */
export function inDatabase(cwd: string, sql: string) {
  return queryAt(clusterUrl(cwd).href, sql)
}

export async function queryAt(url: string, sql: string) {
  const client = new Client(url)
  await client.connect()
  const results = await client.query(sql).finally(() => client.end())
  return [results].flat().at(-1)!.rows
}
