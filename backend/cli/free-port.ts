import getPort, { portNumbers } from "get-port"

const FIRST = 20_000
const BLOCKS = 1250
const BLOCK_SIZE = 8
/** Linux hands out the ports above this to whoever asks for any. */
const LAST = 32_767

let next = FIRST + (process.pid % BLOCKS) * BLOCK_SIZE

/**
 * A server binds its port seconds after it was found free. So that nothing takes it meanwhile, it is
 * not one that the kernel hands out, and processes that start together look in different places.
 */
export async function freePort(): Promise<number> {
  const exclude = process.env.PORT ? [Number(process.env.PORT)] : []
  const port = await getPort({ port: portNumbers(next, LAST), exclude })
  next = Math.max(next, port + 1)
  return port
}
