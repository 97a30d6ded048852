import path from "node:path"
import { buildFolder, packageRoot } from "#setup/places"
import { step } from "#setup/progress"
import type { Backend } from "./backend"
import { startServer, type Server } from "./child"

export function startStorefront(
  backend: Backend,
  publishableKey: string,
  reload: boolean,
): Promise<Server> {
  const entry = reload
    ? path.join(packageRoot, "storefront/server/dev.mts")
    : path.join(buildFolder, "storefront/server/index.mjs")
  const env = {
    ...backend.env,
    NODE_ENV: reload ? "development" : "production",
    GADGETHUB_BACKEND_URL: backend.url,
    GADGETHUB_PUBLISHABLE_KEY: publishableKey,
    // The process that faces the network has no use for these.
    DATABASE_URL: undefined,
    GADGETHUB_SECRET: undefined,
    ADMIN_PASSWORD: undefined,
    SMTP_URL: undefined,
  }
  return step("Starting the storefront", () =>
    startServer("storefront", [entry], { cwd: packageRoot, env }),
  )
}
