import { existsSync } from "node:fs"
import { chmod, mkdir, readFile, rename, rm } from "node:fs/promises"
import path from "node:path"
import { execa } from "execa"
import { postgres } from "#setup/program-table"
import { provide } from "#setup/programs"
import { Failure } from "#setup/progress"
import type { DataFolder } from "../data-folder"
import { freePort } from "../free-port"
import { keepRunning } from "../keep-running"
import { unprivileged } from "./account"
import { connect } from "./connect"
import type { Database } from "./open"
import { watch } from "./watch"

const USER = "gadgethub"
const PASSWORD_FILE = "postgres-password"
const CANNOT_CONNECT_NOW = "57P03"

type Tool = (name: string, ...args: string[]) => Promise<void>

/** The shop's own PostgreSQL: on loopback only, behind a password that only this user can read. */
export async function startCluster(folder: DataFolder): Promise<Database> {
  const home = folder.file("postgres")
  const data = path.join(home, "data")
  const log = path.join(home, "log")
  folder.secret(PASSWORD_FILE)

  await mkdir(home, { recursive: true, mode: 0o700 })
  const tool = await toolsFor(folder, home, data)
  if (!existsSync(data)) await create(tool, data, folder.file(PASSWORD_FILE))
  // A data folder that was copied has often lost its modes, and PostgreSQL insists on this one.
  await chmod(data, 0o700)

  const stop = (): Promise<void> => tool("pg_ctl", "stop", "--pgdata", data, "--mode", "fast")
  const lockFile = path.join(data, "postmaster.pid")
  if (existsSync(lockFile)) {
    // The process id in it may be a stranger's by now, so the server has to answer for itself.
    await ((await answers(await runningClusterUrl(folder))) ? stop() : rm(lockFile))
  }

  const port = await freePort()
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`
  await rm(log, { force: true })
  const start = (): Promise<void> =>
    tool("pg_ctl", "start", "--pgdata", data, "--log", log, "--options", options).catch(() => {
      throw new Failure(`PostgreSQL did not start. Its reasons are in ${log}.`)
    })
  await start()

  const url = urlAt(folder, port)
  const kept = keepRunning(await watch(url), async () => {
    if (!(await answers(url))) await start()
    return watch(url)
  })
  return {
    url,
    async [Symbol.asyncDispose]() {
      await kept[Symbol.asyncDispose]()
      await stop()
    },
  }
}

export async function runningClusterUrl(folder: DataFolder): Promise<string> {
  const lock = await readFile(folder.file("postgres/data/postmaster.pid"), "utf8")
  return urlAt(folder, Number(lock.split("\n")[3]))
}

function urlAt(folder: DataFolder, port: number): string {
  return `postgres://${USER}:${folder.secret(PASSWORD_FILE)}@127.0.0.1:${port}/postgres`
}

async function toolsFor(folder: DataFolder, home: string, data: string): Promise<Tool> {
  const madeBy = existsSync(data)
    ? await readFile(path.join(data, "PG_VERSION"), "utf8")
    : undefined
  const programs = path.dirname(await provide(postgres(madeBy ? Number(madeBy) : undefined)))
  const prefix = await unprivileged(folder, [home, folder.file(PASSWORD_FILE)])
  return async (name, ...args) => {
    const [program = "", ...rest] = [...prefix, path.join(programs, name), ...args]
    // Detached, so that Ctrl-C doesn't cut a start or a stop in half.
    const result = await execa(program, rest, { cwd: home, detached: true, reject: false })
    if (result.failed) throw new Failure(`${name} failed: ${result.stderr || result.message}`)
  }
}

async function create(tool: Tool, data: string, passwordFile: string): Promise<void> {
  const draft = `${data}.new`
  await rm(draft, { recursive: true, force: true })
  const login = ["--username", USER, "--pwfile", passwordFile, "--auth", "scram-sha-256"]
  await tool("initdb", "--pgdata", draft, "--encoding", "UTF8", "--locale", "C", ...login)
  await rename(draft, data)
}

async function answers(url: string): Promise<boolean> {
  try {
    await (await connect(url)).end()
    return true
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === CANNOT_CONNECT_NOW
  }
}
