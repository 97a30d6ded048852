import { createServer } from "node:http"
import path from "node:path"
import type { ServerBuild } from "react-router"
import { createServer as createVite } from "vite"

const root = path.join(import.meta.dirname, "..")
const server = createServer()
const vite = await createVite({ root, server: { middlewareMode: true, ws: { server } } })

// Loaded through Vite, so that the server and the routes share one copy of each module.
const { serve } = (await vite.ssrLoadModule("/server/serve.ts")) as typeof import("./serve")

await serve(server, {
  build: () => vite.ssrLoadModule("virtual:react-router/server-build") as Promise<ServerBuild>,
  assets: vite.middlewares,
  onStop: () => vite.close(),
})
