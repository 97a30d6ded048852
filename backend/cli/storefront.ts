import path from "node:path"
import type { Environment, StorefrontSettings } from "#contract/environment"
import { buildFolder, packageRoot } from "#setup/places"
import { step } from "#setup/progress"
import { FRUGAL, startServer, type Server } from "./child"

export function startStorefront(
  environment: Environment,
  wiring: Omit<StorefrontSettings, keyof Environment>,
  reload: boolean,
): Promise<Server> {
  const entry = reload
    ? path.join(packageRoot, "storefront/server/dev.mts")
    : path.join(buildFolder, "storefront/server/index.mjs")
  const { HOST, PORT, PUBLIC_URL, TRUST_PROXY, GADGETHUB_DATA, S3_FILE_URL } = environment
  const settings: StorefrontSettings = {
    ...wiring,
    HOST,
    PORT,
    PUBLIC_URL,
    TRUST_PROXY,
    GADGETHUB_DATA,
    S3_FILE_URL,
  }
  // The process that faces the network gets none of the shop's variables, and so no secret.
  const others = Object.entries(process.env).filter(([name]) => !(name in environment))
  const env = { ...Object.fromEntries(others), NODE_ENV: reload ? "development" : "production" }
  return step("Starting the storefront", () =>
    startServer("storefront", [entry, JSON.stringify(settings)], {
      cwd: packageRoot,
      env: { ...FRUGAL.env, ...env },
      execArgv: FRUGAL.execArgv(4),
    }),
  )
}
