import path from "node:path"
import { createInterface } from "node:readline"
import { setTimeout } from "node:timers/promises"
import Medusa from "@medusajs/js-sdk"
import { execa } from "execa"
import { packageRoot } from "#setup/places"
import { Failure } from "#setup/progress"
import { stopping } from "#setup/stopping"
import { connect } from "../../cli/database/connect"
import { freePort } from "../../cli/free-port"

export const OWNER = { email: "owner@example.com", password: "benchmark" }

/** Where one shop keeps what it owns. */
export interface Copy {
  databaseUrl: string
  dataFolder: string
  /** The code that runs it, where that is not this project. */
  root?: string
}

/** What answers Medusa's Store API: the shop, or its baseline. */
export interface Store extends Running {
  url: string
  headers: Record<string, string>
  admin: Medusa["admin"]
  /** For the Admin API's routes that the SDK has no method for. */
  staff: Medusa["client"]
  shopper: Medusa
  regionId: string
}

export interface Shop extends Store {
  databaseUrl: string
  inspectorPort: number
  /** Waits until the read model has nothing left to do, so that it disturbs no measurement. */
  settle(): Promise<void>
}

export async function startShop({
  databaseUrl,
  dataFolder,
  root = packageRoot,
}: Copy): Promise<Shop> {
  const PORT = String(await freePort())
  const inspectorPort = await freePort()
  const env = {
    DATABASE_URL: databaseUrl,
    GADGETHUB_DATA: dataFolder,
    PORT,
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    // Orders are limited by address, and one machine plays all the shoppers.
    TRUST_PROXY: "loopback",
    // Closed until a process is told to open it.
    NODE_OPTIONS: `--inspect-port=${inspectorPort}`,
  }
  const command = path.join(root, "backend/setup/gadgethub.mjs")
  const running = await launch([process.execPath, command, "start"], { cwd: dataFolder, env })
  return {
    ...running,
    ...(await signIn(`http://127.0.0.1:${PORT}`)),
    databaseUrl,
    inspectorPort,
    async settle() {
      await using database = await connect(databaseUrl)
      const due = "select from catalog_change where coalesce(due_at, now()) <= now() limit 1"
      while ((await database.query(due)).rowCount) await setTimeout(250, null, { signal: stopping })
    },
  }
}

export async function signIn(url: string): Promise<Omit<Store, keyof Running>> {
  const staff = new Medusa({ baseUrl: url, auth: { type: "jwt", jwtTokenStorageMethod: "memory" } })
  await staff.auth.login("user", "emailpass", OWNER)
  const [key] = (await staff.admin.apiKey.list({ type: "publishable" })).api_keys
  const [region] = (await staff.admin.region.list()).regions
  const headers = { "x-publishable-api-key": key?.token ?? "" }
  const shopper = new Medusa({ baseUrl: url, globalHeaders: headers })
  return {
    url,
    headers,
    admin: staff.admin,
    staff: staff.client,
    shopper,
    regionId: region?.id ?? "",
  }
}

interface Running extends AsyncDisposable {
  pid: number
}

interface Launch {
  cwd: string
  env: NodeJS.ProcessEnv
}

/** Starts `gadgethub start` by the given command, as a terminal would, and waits until it serves. */
export async function launch([program = "", ...args]: string[], options: Launch): Promise<Running> {
  const child = execa(program, args, {
    ...options,
    all: true,
    detached: true,
    ipc: true,
    reject: false,
  })
  const { pid = NaN } = child
  for await (const line of createInterface(child.all)) {
    if (!line.includes("Ctrl-C stops it.")) continue
    child.all.resume()
    return {
      pid,
      async [Symbol.asyncDispose]() {
        process.kill(-pid, "SIGINT")
        await child
      },
    }
  }
  throw new Failure(`The shop did not start:\n${(await child).all}`)
}

/** The resident memory, in MB, of a process and of every process under it. */
export async function residentMemory(pid: number): Promise<number> {
  const { stdout } = await execa("ps", ["-A", "-o", "pid=,ppid=,rss="], { lines: true })
  const processes = stdout.map((line) => line.trim().split(/\s+/).map(Number))
  const kilobytesUnder = (top?: number): number =>
    processes.reduce(
      (sum, [id, parent, size = 0]) =>
        sum + (id === top ? size : parent === top ? kilobytesUnder(id) : 0),
      0,
    )
  return kilobytesUnder(pid) / 1024
}
