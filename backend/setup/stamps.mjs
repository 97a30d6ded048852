import { createHash } from "node:crypto"
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs"
import path from "node:path"
import { packageRoot } from "./places.mjs"

/**
 * @param {string[]} inputs Files and folders under the package's root.
 * @returns {string} A digest of their names and contents, tests apart.
 */
export function fingerprint(inputs) {
  const hash = createHash("sha256")
  for (const file of inputs.flatMap(filesIn)) {
    hash.update(file).update(readFileSync(path.resolve(packageRoot, file)))
  }
  return hash.digest("hex")
}

/**
 * For a slow build that uses little of `contract`.
 * @param {string[]} inputs
 * @returns {string[]} Their files, and those of `contract` from which they import more than types.
 */
export function withContractImports(inputs) {
  const files = new Set(inputs.flatMap(filesIn))
  for (const file of files) {
    const source = readFileSync(path.resolve(packageRoot, file), "utf8")
    const prefix = file.startsWith("contract/") ? "./" : "#contract/"
    for (const [, from = ""] of source.matchAll(
      /^(?:import |export \{)(?!type )[^"]*from "(.+)"/gm,
    )) {
      if (from.startsWith(prefix)) files.add(`contract/${from.slice(prefix.length)}.ts`)
    }
  }
  return [...files]
}

/**
 * @param {string} input
 * @returns {string[]}
 */
function filesIn(input) {
  const place = path.resolve(packageRoot, input)
  if (!statSync(place).isDirectory()) return [input]
  return readdirSync(place)
    .filter((name) => !/^\.|^(e2e|node_modules)$|\.test\.tsx?$/.test(name))
    .sort()
    .flatMap((name) => filesIn(path.join(input, name)))
}

/**
 * Does the work unless the stamp says that it was finished for this very version. The stamp is gone
 * while the work runs, so work that was interrupted is done again.
 * @param {string} stamp
 * @param {string} version
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
export async function unlessStamped(stamp, version, work) {
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === version) return
  rmSync(stamp, { force: true })
  await work()
  mkdirSync(path.dirname(stamp), { recursive: true })
  writeFileSync(stamp, version)
}
