import { chmodSync, mkdirSync, writeFileSync } from "node:fs"
import path from "node:path"
import { execa } from "execa"
import { freePort } from "../../cli/free-port"
import { eventually } from "./api"

/** Neither PostgreSQL nor PgBouncer runs as root. */
const NOT_ROOT = process.getuid!() === 0 ? ["unshare", "--user", "--map-user=nobody"] : []

export const postgresTool = (name: string) =>
  path.join(path.dirname(process.env.INITDB_PATH ?? ""), name)

async function serve(title: string, [program, ...args]: string[], ready: string) {
  const server = execa(program, args, { reject: false, killSignal: "SIGINT" })
  let output = ""
  server.stderr.on("data", (text) => (output += text))
  await eventually(`${title} is ready`, () => output.includes(ready)).catch(() => {
    throw new Error(output)
  })
  return async () => {
    server.kill()
    await server
  }
}

/** As a host's: it takes only TLS, under a CA of its own, and has the superuser `host`. */
export async function startPostgres(folder: string) {
  const data = `${folder}/data`
  const [key, certificate] = [`${data}/server.key`, `${data}/server.crt`]
  const [program, ...init] = [...NOT_ROOT, postgresTool("initdb")]
  await execa(program, [...init, "-D", data, "-U", "host", "-E", "UTF8", "--no-sync"])
  await execa`openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost
    -addext subjectAltName=DNS:localhost -keyout ${key} -out ${certificate}`
  chmodSync(key, 0o600)
  writeFileSync(`${data}/pg_hba.conf`, "hostssl all all all trust\n")

  const port = await freePort()
  const settings = [`port=${port}`, "ssl=on", "fsync=off", "unix_socket_directories="]
  const command = [postgresTool("postgres"), "-D", data, ...settings.map((each) => `--${each}`)]
  const stop = await serve("PostgreSQL", [...NOT_ROOT, ...command], "ready to accept")
  const checked = `sslmode=verify-full&sslrootcert=${certificate}`
  const url = (user: string, database: string, query = checked) =>
    `postgres://${user}@localhost:${port}/${database}?${query}`
  return { port, certificate, url, stop }
}

/** PgBouncer before such a server. A database of the name `statements` is pooled by the statement. */
export async function startPooler(folder: string, serverPort: number, user: string) {
  const port = await freePort()
  const server = `host=127.0.0.1 port=${serverPort}`
  mkdirSync(folder)
  writeFileSync(`${folder}/users`, `"${user}" ""\n`)
  const settings = [
    ...[
      "[databases]",
      `statements = ${server} dbname=postgres pool_mode=statement`,
      `* = ${server}`,
    ],
    ...["[pgbouncer]", "listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir ="],
    ...["auth_type = trust", `auth_file = ${folder}/users`, "server_tls_sslmode = require"],
    // The harshest that it can be: no session keeps anything from one transaction to the next.
    ...["pool_mode = transaction", "server_round_robin = 1", "server_reset_query_always = 1"],
  ]
  writeFileSync(`${folder}/pgbouncer.ini`, settings.join("\n"))
  const command = [process.env.PGBOUNCER_PATH ?? "pgbouncer", `${folder}/pgbouncer.ini`]
  const stop = await serve("PgBouncer", [...NOT_ROOT, ...command], "process up")
  return { url: (database: string) => `postgres://${user}@127.0.0.1:${port}/${database}`, stop }
}
