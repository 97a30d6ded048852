import type { Config } from "@react-router/dev/config"
import path from "node:path"
import { shortenManifest } from "./build/manifest"
import { precompress } from "./build/precompress"

export default {
  buildDirectory: "../dist/storefront",
  serverBuildFile: "index.mjs",
  // The list of routes is smaller than the requests that would discover it.
  routeDiscovery: { mode: "initial" },
  async buildEnd({ reactRouterConfig }): Promise<void> {
    const assets = path.join(reactRouterConfig.buildDirectory, "client/assets")
    await shortenManifest(assets)
    await precompress(assets)
  },
} satisfies Config
