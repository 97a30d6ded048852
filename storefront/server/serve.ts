import type { StorefrontSettings } from "#contract/environment"
import { once } from "node:events"
import type { Server } from "node:http"
import { createApp, type Frontend } from "./app"

const LONGEST_STOP_MS = 10_000

/** Listens until told to stop, or until the command that started this process is gone. */
export async function serve(
  server: Server,
  frontend: Frontend & { onStop?: () => Promise<void> },
): Promise<void> {
  const settings = JSON.parse(process.argv[2] ?? "") as StorefrontSettings
  server.on("request", await createApp(settings, frontend))
  // Longer than a load balancer's usual minute, so that it never reuses a closing connection.
  server.keepAliveTimeout = 65_000
  await once(server.listen(settings.PORT, settings.HOST), "listening")

  function stop(): void {
    if (!server.listening) return
    server.close(() => process.exit())
    // A kept-alive connection turns idle only once its last answer is sent.
    setInterval(() => server.closeIdleConnections(), 50)
    setTimeout(() => process.exit(), LONGEST_STOP_MS)
    void frontend.onStop?.()
  }

  process.on("SIGTERM", stop).on("SIGINT", stop).on("disconnect", stop)
  if (process.send && !process.connected) stop()
  else process.send?.("ready")
}
