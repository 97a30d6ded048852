import { spawn } from "node:child_process"
import { once } from "node:events"
import path from "node:path"
import { Failure } from "./progress.mjs"
import { stopping } from "./stopping.mjs"

const SHOWN_LINES = 30

/**
 * Runs a program to its end, and shows its output only if it fails. A stop ends the program and
 * all that it started.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<string>} What it printed.
 */
export async function run([program = "", ...args], options = {}) {
  stopping.throwIfAborted()
  const child = spawn(program, args, {
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
    ...options,
  })
  let output = ""
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => (output += text))
  }
  /** @type {() => void} */
  const stop = () => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, "SIGTERM")
  }
  stopping.addEventListener("abort", stop)
  await once(child, "close").finally(() => stopping.removeEventListener("abort", stop))

  stopping.throwIfAborted()
  if (child.exitCode === 0) return output
  const lastLines = output.trimEnd().split("\n").slice(-SHOWN_LINES).join("\n")
  throw new Failure(`${path.basename(program)} failed:\n${lastLines}`)
}
