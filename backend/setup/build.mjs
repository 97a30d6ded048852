import { rmSync } from "node:fs"
import path from "node:path"
import { buildFolder, isCheckout, packageRoot } from "./places.mjs"
import { step } from "./progress.mjs"
import { run } from "./run.mjs"
import { fingerprint, unlessStamped, withContractImports } from "./stamps.mjs"

const LOCKFILE = "package-lock.json"

/** The compiler in Go, by its path: the `typescript` that ESLint needs has a `tsc` too. */
export const TSC = path.join(packageRoot, "node_modules/typescript-native/bin/tsc")

export const BACKEND_SOURCES = ["medusa-config.ts", "contract", "src", "seed", "backend/cli"]

/** @returns {Promise<void>} */
export async function installPackages() {
  if (!isCheckout) return
  const stamp = path.join(packageRoot, "node_modules", ".installed")
  await unlessStamped(stamp, fingerprint([LOCKFILE]), () =>
    step("Installing packages", () =>
      run(["npm", "ci", "--include=dev", "--no-audit", "--no-fund"], { cwd: packageRoot }),
    ),
  )
}

/** @returns {Promise<void>} */
export function buildBackend() {
  return build("backend", {
    inputs: [...BACKEND_SOURCES, "backend/bench", "tsconfig.json"],
    outputs: ["contract", "src", "seed", "backend"],
    // Reading the packages' types would take most of the time, and changes nothing that is written.
    command: [TSC, "--noCheck", "--noResolve"],
  })
}

/** @returns {Promise<void>} */
export async function buildDashboard() {
  if (!isCheckout) return
  await build("dashboard", {
    inputs: withContractImports(["backend/cli/children/build-dashboard.ts", "src/admin"]),
    outputs: ["public"],
    command: [process.execPath, path.join(buildFolder, "backend/cli/children/build-dashboard.js")],
  })
}

/** @returns {Promise<void>} */
export function buildStorefront() {
  return build("storefront", {
    inputs: ["storefront", "contract"],
    outputs: ["storefront"],
    command: [tool("react-router"), "build"],
    folder: "storefront",
  })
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
