import { createInterface } from "node:readline"
import { execa } from "execa"
import { Failure } from "#setup/progress"

export interface Running extends AsyncDisposable {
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
