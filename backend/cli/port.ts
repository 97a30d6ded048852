import { once } from "node:events"
import { createServer } from "node:net"
import type { Environment } from "#contract/environment"
import { Failure } from "#setup/progress"

/** Fails now, and not after minutes of building. */
export async function requireFreePort({ HOST, PORT }: Environment): Promise<void> {
  const server = createServer().listen(PORT, HOST)
  try {
    await once(server, "listening")
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === "EADDRINUSE") {
      throw new Failure(`PORT ${PORT} is already in use. Stop what uses it, or set another PORT.`)
    }
    if (code === "EACCES") throw new Failure(`PORT ${PORT} is not open to this user.`)
    throw new Failure(`HOST ${HOST} is not an address of this machine (${code}).`)
  }
  await server[Symbol.asyncDispose]()
}
