import { randomBytes } from "node:crypto"
import { existsSync } from "node:fs"
import { chmod, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises"
import path from "node:path"
import { execa } from "execa"
import { freeBytes, FULL_BYTES } from "#contract/disk"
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

/** Two files of PostgreSQL's journal, and a little more. */
const RESERVE_BYTES = 40e6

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
  const start = async (): Promise<void> => {
    const isFull = await tendReserve(folder)
    await tool("pg_ctl", "start", "--pgdata", data, "--log", log, "--options", options).catch(
      () => {
        const cause = isFull ? `The disk of ${folder.path} is full` : `Its reasons are in ${log}`
        throw new Failure(`PostgreSQL did not start. ${cause}.`)
      },
    )
  }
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

/** PostgreSQL can't start on a full disk, so a file keeps room for it. Gives whether the disk is full. */
async function tendReserve(folder: DataFolder): Promise<boolean> {
  const reserve = folder.file("reserve")
  const free = await freeBytes(folder.path)
  if (free < FULL_BYTES) await rm(reserve, { force: true })
  else if (free > 2 * FULL_BYTES + RESERVE_BYTES && !existsSync(reserve)) {
    // Zeros would take no room on a disk that compresses.
    await writeFile(reserve, randomBytes(RESERVE_BYTES))
  }
  return free < FULL_BYTES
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
