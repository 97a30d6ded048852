import { existsSync } from "node:fs"
import { homedir } from "node:os"
import path from "node:path"
import { fileURLToPath } from "node:url"

export const packageRoot = fileURLToPath(new URL("../..", import.meta.url))

/** Also the root of the Medusa app that runs. */
export const buildFolder = path.join(packageRoot, "dist")

/** An installed package comes built, and has no source to build from. */
export const isCheckout = existsSync(path.join(packageRoot, "medusa-config.ts"))

/** Put there by `npm install`, which has chosen its packages too. */
export const isDependency =
  !isCheckout && path.basename(path.dirname(packageRoot)) === "node_modules"

// PostgreSQL may have to run as another user than root, who couldn't reach it in root's home.
const ownCaches = process.getuid?.() === 0 ? "/var/cache" : path.join(homedir(), ".cache")

/** Holds only what can be fetched or made again. */
export const cacheFolder = path.join(process.env.XDG_CACHE_HOME || ownCaches, "gadgethub")
