import { randomUUID } from "node:crypto"
import { childEnvironment, MEDUSA_CHILD, startServer } from "../../cli/child"
import { freePort } from "../../cli/free-port"
import { signIn, type Copy, type Store } from "../arena/shop"

/** Medusa with the settings in this folder, and none of the shop's code. */
export async function startStockMedusa({ databaseUrl, dataFolder }: Copy): Promise<Store> {
  const port = String(await freePort())
  const secret = randomUUID()
  const settled = {
    DATABASE_URL: databaseUrl,
    GADGETHUB_DATA: dataFolder,
    GADGETHUB_SECRET: secret,
  }
  const env = { ...childEnvironment(settled), JWT_SECRET: secret, COOKIE_SECRET: secret }
  const server = await startServer("baseline", [MEDUSA_CHILD, "start", port], {
    cwd: __dirname,
    env,
    execArgv: [],
  })
  return { ...server, ...(await signIn(`http://127.0.0.1:${port}`)) }
}
