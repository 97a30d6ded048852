import type { Config } from "@react-router/dev/config"
import path from "node:path"
import { precompress } from "./build/precompress"

export default {
  buildDirectory: "../dist/storefront",
  serverBuildFile: "index.mjs",
  // The list of routes is smaller than the requests that would discover it.
  routeDiscovery: { mode: "initial" },
  buildEnd: ({ reactRouterConfig }): Promise<void> =>
    precompress(path.join(reactRouterConfig.buildDirectory, "client/assets")),
} satisfies Config
