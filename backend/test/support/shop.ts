import { spawn } from "node:child_process"
import { once } from "node:events"
import { chmodSync, cpSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import path from "node:path"
import { packageRoot } from "#setup/places"
import { freePort } from "../../cli/free-port.ts"

export const OWNER = { ADMIN_EMAIL: "owner@example.com", ADMIN_PASSWORD: "test-password" }

/** Data folders of stopped shops: one that is only migrated, and one with the demo and `OWNER`. */
export const TEMPLATES = {
  blank: path.join(packageRoot, ".cache", "test-shops", "blank"),
  demo: path.join(packageRoot, ".cache", "test-shops", "demo"),
}

export const COMMAND = [process.execPath, path.join(packageRoot, "backend/setup/gadgethub.mjs")]

// Nothing that the developer has set for a shop of their own may reach a test's.
const SHOP_SETTING =
  /^(HOST|PORT|PUBLIC_URL|TRUST_PROXY|MAIL_FROM|NODE_ENV|RATE_LIMITS|ALLOW_\w+|\w+_(URL|CORS)|(GADGETHUB|ADMIN|BACKUP|S3|GOOGLE)_.*)$/

export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "gadgethub-"))
  // Where root has no user namespaces, PostgreSQL runs as another user.
  chmodSync(folder, 0o711)
  return folder
}

export function removeFolder(folder: string) {
  rmSync(folder, { recursive: true, force: true })
}

/** A working folder whose shop is a copy of a template. */
export function folderWithShop(template = TEMPLATES.demo) {
  const folder = scratchFolder()
  cpSync(template, path.join(folder, ".gadgethub"), { recursive: true })
  return folder
}

interface Launch {
  cwd: string
  env?: Record<string, string | undefined>
  command?: string[]
  uid?: number
}

/** Runs `gadgethub` as a terminal would: in a process group of its own. */
export function gadgethub(args: string[], { cwd, env, command = COMMAND, uid }: Launch) {
  const inherited = Object.entries(process.env).filter(([name]) => !SHOP_SETTING.test(name))
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    detached: true,
    uid,
    gid: uid,
  })
  let output = ""
  const printed = new EventTarget()
  for (const stream of [child.stdout!, child.stderr!]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text
      printed.dispatchEvent(new Event("text"))
    })
  }
  // The pipes close only when every process that shares them has ended.
  const ended = once(child, "close").then(([code]) => ({ code, output }))

  return {
    pid: child.pid!,
    ended,
    output: () => output,
    async prints(text: string) {
      while (!output.includes(text)) {
        const end = await Promise.race([ended, once(printed, "text")])
        if ("code" in end && !output.includes(text)) {
          throw new Error(`gadgethub ended without printing "${text}":\n${output}`)
        }
      }
    },
    /** By default, Ctrl-C. */
    stop(signal: NodeJS.Signals = "SIGINT") {
      if (child.exitCode === null && !child.signalCode) process.kill(-child.pid!, signal)
      return ended
    },
  }
}

export type RunningShop = Awaited<ReturnType<typeof startShop>>

export async function startShop({ args = ["start"], ...launch }: Launch & { args?: string[] }) {
  const PORT = launch.env?.PORT ?? String(await freePort())
  const run = gadgethub(args, { ...launch, env: { ...launch.env, PORT } })
  await run.prints("Ctrl-C stops it.")
  return { ...run, port: PORT, url: `http://localhost:${PORT}` }
}

/** A command's exit code, and the last line that it printed. */
export function lastLine({ code, output }: { code: number; output: string }) {
  return `${code} ${output.trim().split("\n").at(-1)}`
}

export function passwordIn(output: string) {
  return /Password: +(\S+) \(shown only this once\)/.exec(output)![1]
}
