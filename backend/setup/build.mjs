import { rmSync } from "node:fs"
import { copyFile } from "node:fs/promises"
import path from "node:path"
import { buildFolder, isCheckout, isDependency, packageRoot } from "./places.mjs"
import { step } from "./progress.mjs"
import { run } from "./run.mjs"
import { fingerprint, unlessStamped, withContractImports } from "./stamps.mjs"

const LOCKFILE = "package-lock.json"

/** The compiler in Go, by its path: the `typescript` that ESLint needs has a `tsc` too. */
export const TSC = path.join(packageRoot, "node_modules/typescript-native/bin/tsc")

export const BACKEND_SOURCES = ["medusa-config.ts", "contract", "src", "seed", "backend/cli"]

/** npm packs no lockfile from a package's root, and heeds no shrinkwrap in a tarball. */
const PACKED_LOCKFILE = path.join("dist", LOCKFILE)

/**
 * Installs exactly what the lockfile names, in a checkout or an unpacked tarball.
 * @returns {Promise<void>}
 */
export async function installPackages() {
  if (isDependency) return
  const stamp = path.join(packageRoot, "node_modules", ".installed")
  const flags = isCheckout ? ["--include=dev"] : ["--omit=dev", "--ignore-scripts"]
  const version = fingerprint([isCheckout ? LOCKFILE : PACKED_LOCKFILE])
  await unlessStamped(stamp, version, () =>
    step("Installing packages", async () => {
      if (!isCheckout) await copy(PACKED_LOCKFILE, LOCKFILE)
      return run(["npm", "ci", ...flags, "--no-audit", "--no-fund"], { cwd: packageRoot })
    }),
  )
}

/** @returns {Promise<void>} */
export async function buildBackend() {
  await build("backend", {
    inputs: [...BACKEND_SOURCES, "backend/bench", "tsconfig.json"],
    outputs: ["contract", "src", "seed", "backend"],
    // Reading the packages' types would take most of the time, and changes nothing that is written.
    command: [TSC, "--noCheck", "--noResolve"],
  })
  if (!isCheckout) return
  const stamp = path.join(buildFolder, ".stamps", "lockfile")
  await unlessStamped(stamp, fingerprint([LOCKFILE]), () => copy(LOCKFILE, PACKED_LOCKFILE))
}

/** @returns {Promise<void>} */
export async function buildDashboard() {
  if (!isCheckout) return
  await build("dashboard", {
    inputs: [
      ...withContractImports(["backend/cli/children/build-dashboard.ts", "src/admin"]),
      "medusa-config.ts",
    ],
    outputs: ["public"],
    command: [process.execPath, path.join(buildFolder, "backend/cli/children/build-dashboard.js")],
  })
}

/** @returns {Promise<void>} */
export function buildStorefront() {
  return build("storefront", {
    inputs: ["storefront", "contract", "docs/openapi.json", "docs/owner"],
    outputs: ["storefront"],
    command: [tool("react-router"), "build"],
    folder: "storefront",
  })
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {Promise<void>}
 */
function copy(from, to) {
  return copyFile(path.join(packageRoot, from), path.join(packageRoot, to))
}

/**
 * @param {string} name
 * @returns {string}
 */
function tool(name) {
  return path.join(packageRoot, "node_modules", ".bin", name)
}

/**
 * @param {string} part
 * @param {{ inputs: string[], outputs: string[], command: string[], folder?: string }} recipe
 * @returns {Promise<void>}
 */
async function build(part, { inputs, outputs, command, folder = "" }) {
  if (!isCheckout) return
  const stamp = path.join(buildFolder, ".stamps", part)
  await unlessStamped(stamp, fingerprint([LOCKFILE, ...inputs]), () => {
    for (const output of outputs) {
      rmSync(path.join(buildFolder, output), { recursive: true, force: true })
    }
    const env = { ...process.env, NODE_ENV: "production" }
    return step(`Building the ${part}`, () =>
      run(command, { cwd: path.join(packageRoot, folder), env }),
    )
  })
}
