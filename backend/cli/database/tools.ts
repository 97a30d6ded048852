import path from "node:path"
import { execa, type ResultPromise } from "execa"
import { postgresTools } from "#setup/program-table"
import { provide } from "#setup/programs"
import { stopping } from "#setup/stopping"
import { connect } from "./connect"

export type ClientTool = (
  name: "pg_dump" | "psql",
  args: string[],
) => ResultPromise<{ reject: false }>

/** Of the server's own major version: an older `pg_dump` refuses it. */
export async function clientTools(databaseUrl: string): Promise<ClientTool> {
  await using database = await connect(databaseUrl)
  const { rows } = await database.query<{ major: number }>(
    "select current_setting('server_version_num')::int / 10000 as major",
  )
  const programs = path.dirname(await provide(postgresTools(rows[0]?.major ?? NaN)))

  // Other users of the machine can read a command's arguments.
  const url = new URL(databaseUrl)
  const env = url.password ? { PGPASSWORD: decodeURIComponent(url.password) } : {}
  url.password = ""
  return (name, args) =>
    execa(path.join(programs, name), ["--dbname", url.href, "--no-password", ...args], {
      env,
      cancelSignal: stopping,
      reject: false,
    })
}
