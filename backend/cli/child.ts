import { fork } from "node:child_process"
import { once } from "node:events"
import path from "node:path"
import type { Environment } from "#contract/environment"
import { cacheFolder } from "#setup/places"
import { Failure } from "#setup/progress"
import { stopping } from "#setup/stopping"
import type { DataFolder } from "./data-folder"
import type { Running } from "./keep-running"
import { shopSecret } from "./operator"

export const MEDUSA_CHILD = path.join(__dirname, "children", "medusa.js")

const GRACE_MS = 10_000

/** Left alone, V8 and glibc size themselves by the machine's memory, and give little of it back. */
export const FRUGAL = {
  execArgv: (youngMegabytes: number): string[] => [
    `--max-semi-space-size=${youngMegabytes}`,
    "--heap-growing-percent=20",
  ],
  env: { MALLOC_ARENA_MAX: "2", MALLOC_MMAP_THRESHOLD_: String(1024 * 1024) },
}

interface Settled {
  DATABASE_URL: string
  GADGETHUB_DATA: string
  GADGETHUB_SECRET: string
}

export type ChildEnvironment = NodeJS.ProcessEnv & Settled

export function childEnvironment(settled: Settled): ChildEnvironment {
  return {
    ...process.env,
    LOG_LEVEL: process.env.LOG_LEVEL || "error",
    ...settled,
    NODE_ENV: "production",
    MEDUSA_DISABLE_TELEMETRY: "true",
    // Medusa writes a file here even with telemetry off.
    XDG_CONFIG_HOME: path.join(cacheFolder, "config"),
  }
}

export function shopEnvironment(
  environment: Environment,
  folder: DataFolder,
  databaseUrl: string,
): ChildEnvironment {
  return childEnvironment({
    DATABASE_URL: databaseUrl,
    GADGETHUB_DATA: folder.path,
    GADGETHUB_SECRET: shopSecret(environment, folder),
  })
}

export interface Server extends Running {
  pid: number
}

interface ServerOptions {
  cwd: string
  env: NodeJS.ProcessEnv
  execArgv: string[]
  /** For the messages `{ id, question }` that it sends once it is ready. */
  answer?: (question: unknown) => Promise<unknown>
}

/** Starts a Node server that says "ready" once it listens, and ends when this process does. */
export async function startServer(
  name: string,
  [entry = "", ...args]: string[],
  { answer, ...options }: ServerOptions,
): Promise<Server> {
  // In a group of its own it misses Ctrl-C, and is stopped in its turn instead.
  const child = fork(entry, args, { ...options, detached: true })
  const exited = once(child, "exit")
  const crashed = new Promise<never>((_, reject) => {
    child.once("exit", (code, signal) => {
      if (!child.killed) reject(new Failure(`The ${name} ended unexpectedly (${signal ?? code}).`))
    })
  })
  const stop = async (): Promise<void> => {
    child.kill("SIGTERM")
    const impatience = setTimeout(() => child.kill("SIGKILL"), GRACE_MS)
    await exited
    clearTimeout(impatience)
  }

  try {
    await Promise.race([once(child, "message", { signal: stopping }), crashed])
  } catch (error) {
    await stop()
    throw error
  }
  child.on("message", ({ id, question }: { id: string; question: unknown }) => {
    // With a callback, a server that has ended meanwhile is no error.
    void answer?.(question).then((said) => child.send({ id, answer: said }, () => undefined))
  })
  return { pid: child.pid ?? NaN, crashed, [Symbol.asyncDispose]: stop }
}
