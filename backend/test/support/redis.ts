import { execa } from "execa"
import { freePort } from "../../cli/free-port.ts"
import { eventually } from "./api"

/** A real Redis on loopback, which keeps nothing over a stop. */
export async function startRedis(port?: number) {
  port ??= await freePort()
  const flags = ["--port", String(port), "--bind", "127.0.0.1", "--save", ""]
  const server = execa(process.env.REDIS_PATH ?? "redis-server", flags, { reject: false })
  let output = ""
  server.stdout.on("data", (text) => (output += text))
  await eventually("Redis is ready", () => output.includes("Ready to accept"))
  return {
    port,
    env: { REDIS_URL: `redis://127.0.0.1:${port}` },
    async stop() {
      server.kill("SIGKILL")
      await server
    },
  }
}
