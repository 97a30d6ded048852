import { spawnSync } from "node:child_process"
import { existsSync, readdirSync, realpathSync, rmSync } from "node:fs"
import path from "node:path"
import { cacheFolder } from "./places.mjs"
import { Failure, step } from "./progress.mjs"
import { run } from "./run.mjs"
import { unlessStamped } from "./stamps.mjs"
import { stopping } from "./stopping.mjs"

/** @typedef {import("./program-table.mjs").Program} Program */

/**
 * @param {Program} program
 * @returns {Promise<string>} The path of its executable, installed first if need be.
 */
export async function provide(program) {
  const own = findIn(program, machineFolders(program))
  if (own) return own

  const causes = []
  for (const source of [fromConda, fromNpm, fromDebian]) {
    try {
      const fetched = findIn(program, await source(program))
      if (fetched) return fetched
    } catch (error) {
      stopping.throwIfAborted()
      causes.push(error instanceof Error ? error.message : String(error))
    }
  }
  const missing = `${program.title} is needed and could not be fetched. Install it and try again.`
  throw new Failure([missing, ...causes].join("\n"))
}

/**
 * @param {Program} program
 * @returns {Promise<string[]>}
 */
async function fromConda({ title, conda }) {
  if (!conda || spawnSync("micromamba", ["--version"]).status !== 0) return []
  const prefix = await fetchOnce(title, `conda-${conda}`, (folder) =>
    run([
      ...["micromamba", "create", "--yes", "--quiet", "--override-channels", "-c", "conda-forge"],
      ...["--root-prefix", path.join(cacheFolder, "conda"), "--prefix", folder, conda],
    ]),
  )
  return [path.join(prefix, "bin")]
}

/**
 * @param {Program} program
 * @returns {Promise<string[]>}
 */
async function fromNpm({ title, npm }) {
  if (!npm) return []
  const { name, script } = npm
  const inside = path.join("node_modules", name.slice(0, name.lastIndexOf("@")))
  const prefix = await fetchOnce(title, `npm-${name}`, async (folder) => {
    // Whether npm runs a package's scripts depends on its version and its settings.
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund"]
    await run(["npm", "install", ...flags, "--prefix", folder, name])
    if (script) await run([process.execPath, script], { cwd: path.join(folder, inside) })
  })
  return [path.join(prefix, inside, npm.folder)]
}

/**
 * @param {Program} program
 * @returns {Promise<string[]>}
 */
async function fromDebian(program) {
  const { title, debian } = program
  if (!debian || process.getuid?.() !== 0) return []
  await step(`Installing ${title}`, async () => {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" }
    await run(["apt-get", "update"], { env })
    await run(["apt-get", "install", "--yes", "--no-install-recommends", debian], { env })
  })
  return machineFolders(program)
}

/**
 * @param {string} title
 * @param {string} name
 * @param {(folder: string) => Promise<unknown>} install
 * @returns {Promise<string>} The folder that it was installed into.
 */
async function fetchOnce(title, name, install) {
  const folder = path.join(cacheFolder, "programs", name.replace(/[-@=/]+/g, "-"))
  await unlessStamped(path.join(folder, ".fetched"), name, () => {
    rmSync(folder, { recursive: true, force: true })
    return step(`Fetching ${title}`, () => install(folder))
  })
  return folder
}

/**
 * @param {Program} program
 * @returns {string[]}
 */
function machineFolders({ folders = [] }) {
  return [...(process.env.PATH ?? "").split(path.delimiter), ...folders]
}

/**
 * @param {Program} program
 * @param {string[]} folders
 * @returns {string | undefined}
 */
function findIn({ names, suits, versionFlag = "--version" }, folders) {
  return folders
    .flatMap(expand)
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .flatMap((file) => (existsSync(file) ? realpathSync(file) : []))
    .find((file) => suits(versionOf(file, versionFlag)))
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function expand(folder) {
  const [parent = "", rest] = folder.split("/*/")
  if (rest === undefined) return [folder]
  const children = existsSync(parent) ? readdirSync(parent).sort().reverse() : []
  return children.map((child) => path.join(parent, child, rest))
}

/**
 * @param {string} file
 * @param {string} flag
 * @returns {number[]}
 */
function versionOf(file, flag) {
  const { stdout } = spawnSync(file, [flag], { encoding: "utf8" })
  return (
    /\d+(\.\d+)+/
      .exec(stdout ?? "")?.[0]
      .split(".")
      .map(Number) ?? []
  )
}
