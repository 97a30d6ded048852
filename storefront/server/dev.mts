import { createServer } from "node:http"
import path from "node:path"
import type { ServerBuild } from "react-router"
import { createServer as createVite } from "vite"

const root = path.join(import.meta.dirname, "..")
const server = createServer()
const vite = await createVite({
  root,
  // Found up front, a package that loads lazily doesn't reload the page when it is first used.
  optimizeDeps: { entries: ["app/**/*.tsx"] },
  server: {
    middlewareMode: true,
    ws: { server },
    // By default Vite serves the whole repository, and with it the data folder's secret.
    fs: { allow: [".", "../contract", "../node_modules", "../.cache/vite"] },
  },
})

// Loaded through Vite, so that the server and the routes share one copy of each module.
const { serve } = (await vite.ssrLoadModule("/server/serve.ts")) as typeof import("./serve")

await serve(server, {
  build: () => vite.ssrLoadModule("virtual:react-router/server-build") as Promise<ServerBuild>,
  assets: vite.middlewares,
  onStop: () => vite.close(),
})
