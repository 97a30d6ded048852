#!/usr/bin/env node
// This folder runs before anything is installed, on Node 20, so it imports nothing but Node's own.
import { fork } from "node:child_process"
import { once } from "node:events"
import { existsSync } from "node:fs"
import path from "node:path"
import { setFlagsFromString } from "node:v8"
import { buildBackend, installPackages } from "./build.mjs"
import { buildFolder, isCheckout, packageRoot } from "./places.mjs"
import { NODE } from "./program-table.mjs"
import { provide } from "./programs.mjs"
import { Failure, reportFailure } from "./progress.mjs"
import { stopping } from "./stopping.mjs"

const COMMAND = path.join(buildFolder, "backend/cli/main.js")

const NOT_BUILT = `This copy was installed from git without its scripts, and so was never built. Run:
  git clone ADDRESS gadgethub && cd gadgethub
  node backend/setup/gadgethub.mjs build && npm pack
and install the tarball that this makes in its place.`

const CHECKOUT_COMMANDS = new Map([
  ["test", path.join(packageRoot, "backend/test/run.ts")],
  ["bench", path.join(buildFolder, "backend/bench/main.js")],
])

/** @returns {Promise<string>} A Node that Medusa runs on, which is first on PATH from here on. */
async function suitableNode() {
  const own = NODE.suits(process.versions.node.split(".").map(Number))
  const node = own ? process.execPath : await provide(NODE)
  process.env.PATH = [path.dirname(node), process.env.PATH].join(path.delimiter)
  return node
}

/** @returns {Promise<void>} */
async function main() {
  // This process mostly waits, and would keep the 10 MB by which its young heap grows as it starts.
  setFlagsFromString("--semi-space-growth-factor=1")
  // npm prepares a checkout after installing its packages. That has to build one that came from a
  // git address, but `npm ci` is how this program installs them, and it builds when it needs to.
  const preparing = process.env.npm_lifecycle_event === "prepare" && process.env.npm_command
  if (preparing === "ci") return
  if (!isCheckout && !existsSync(COMMAND)) throw new Failure(NOT_BUILT)
  const execPath = await suitableNode()
  if (preparing !== "install") await installPackages()
  await buildBackend()

  const args = process.argv.slice(2)
  const entry = (isCheckout && CHECKOUT_COMMANDS.get(args[0] ?? "")) || COMMAND
  if (entry === COMMAND && execPath === process.execPath) {
    // A second process would hold 50 MB for as long as the shop runs, only to silence these.
    process.removeAllListeners("warning")
    await import(COMMAND)
    return
  }

  const execArgv = ["ExperimentalWarning", "MODULE_TYPELESS_PACKAGE_JSON"].map(
    (warning) => `--disable-warning=${warning}`,
  )
  const command = fork(entry, args, { execPath, execArgv })
  stopping.addEventListener("abort", () => command.kill("SIGTERM"))
  await once(command, "exit")
  process.exitCode = command.exitCode ?? 1
}

await main().catch(reportFailure)
