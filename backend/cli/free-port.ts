import { randomInt } from "node:crypto"
import { createSocket } from "node:dgram"
import { once } from "node:events"
import getPort from "get-port"

const FIRST = 20_000
/** Linux hands out the ports from here on to whoever asks for any. */
const KERNELS = 32_768

/** Holds the UDP port of this number until the process ends. No other process can then claim it. */
async function claim(port: number): Promise<boolean> {
  const socket = createSocket("udp4").unref().bind(port, "127.0.0.1")
  try {
    await once(socket, "listening")
    return true
  } catch (error) {
    socket.close()
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false
    throw error
  }
}

/**
 * A server binds its port seconds after it was found free, and again after a crash. So that nothing
 * takes it meanwhile, it is not one that the kernel hands out, and is claimed against other shops.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(FIRST, KERNELS)
    const isShopsOwn = port === Number(process.env.PORT)
    if (!isShopsOwn && (await claim(port)) && (await getPort({ port })) === port) return port
  }
}
