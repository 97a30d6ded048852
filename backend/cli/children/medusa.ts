// Runs one of Medusa's commands on the app in the working folder. Its own CLI wants the source
// and a compiler.
import { setImmediate } from "node:timers/promises"

type MedusaCommand = (options: Record<string, unknown>) => Promise<unknown>

const ORPHAN_GRACE_MS = 3000

const [command, port] = process.argv.slice(2)

const options = {
  directory: process.cwd(),
  host: "127.0.0.1",
  port: Number(port),
  // Nobody is there to answer a prompt, and Medusa would run its later stages through its own CLI.
  executeSafeLinks: true,
  skipSearch: true,
  skipScripts: true,
}

async function main(): Promise<void> {
  const module = (await import(`@medusajs/medusa/commands/${command}`)) as {
    default: { default: MedusaCommand }
  }
  await module.default.default(options)
  // `start` returns a tick before its server listens.
  await setImmediate()
  process.send?.("ready")
}

// The command has been killed. Medusa's own way out would wait for a stuck query for ever.
process.on("disconnect", () => {
  process.kill(process.pid, "SIGTERM")
  setTimeout(() => process.kill(process.pid, "SIGKILL"), ORPHAN_GRACE_MS).unref()
})
void main()
