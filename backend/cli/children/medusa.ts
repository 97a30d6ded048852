// Runs one of Medusa's commands on the app in the working folder. Its own CLI wants the source and a compiler.
type MedusaCommand = (options: Record<string, unknown>) => Promise<unknown>

const [command, port] = process.argv.slice(2)

const options = {
  directory: process.cwd(),
  host: "127.0.0.1",
  port: Number(port),
  // Nobody is there to answer a prompt, and the two later stages are run as commands of their own.
  executeSafeLinks: true,
  executeSafeSearch: true,
  skipSearch: true,
  skipScripts: true,
}

async function main(): Promise<void> {
  const module = (await import(`@medusajs/medusa/commands/${command}`)) as {
    default: { default: MedusaCommand }
  }
  await module.default.default(options)
  process.send?.("ready")
}

process.on("disconnect", () => process.kill(process.pid, "SIGTERM"))
void main()
