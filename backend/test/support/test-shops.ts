import { freePort } from "../../cli/free-port.ts"
import { startGoogle } from "./google.ts"
import { startPushService } from "./push-service.ts"
import { SMALL_RATES } from "./rates.ts"
import { folderWithShop, OWNER, removeFolder, startShop } from "./shop.ts"
import { startSmtp } from "./smtp.ts"

const RATE_LIMITS = Object.entries(SMALL_RATES)
  .map((rate) => rate.join("="))
  .join()

/** Other origins, and a private address, that tests serve from. */
const OPEN_TO_TESTS = {
  STORE_CORS: String.raw`https://app.example.com/, /^http:\/\/127\.0\.0\.1:\d+$/`,
  AUTH_CORS: "https://app.example.com",
  ADMIN_CORS: "https://office.example.com",
  ALLOW_PRIVATE_ADDRESSES: "127.0.0.1",
}

/** A worker's two shops: one as it comes, and one with mail, Google and small rate limits. */
export async function startTestShops() {
  const folders = [folderWithShop(), folderWithShop()]
  const mailbox = `${folders[1]}/mailbox`
  const PORT = String(await freePort())
  const smtp = await startSmtp(mailbox)
  const google = await startGoogle(`http://localhost:${PORT}`)
  const push = await startPushService()
  const shops = await Promise.all([
    startShop({ cwd: folders[0] }),
    startShop({
      cwd: folders[1],
      env: {
        PORT,
        TRUST_PROXY: "loopback",
        RATE_LIMITS,
        PUSH_ORIGIN: push.url,
        ...OPEN_TO_TESTS,
        ...smtp.env,
        ...google.env,
      },
    }),
  ])

  return {
    env: {
      TEST_SHOP_URL: shops[0].url,
      TEST_SHOP_FOLDER: folders[0],
      TEST_SERVICES_SHOP_URL: shops[1].url,
      TEST_SERVICES_SHOP_FOLDER: folders[1],
      TEST_MAILBOX: mailbox,
      TEST_PUSH_ORIGIN: push.url,
      TEST_ADMIN_EMAIL: OWNER.ADMIN_EMAIL,
      TEST_ADMIN_PASSWORD: OWNER.ADMIN_PASSWORD,
    },
    /** Gives what the shops printed. */
    async stop() {
      const ends = await Promise.all(shops.map((shop) => shop.stop()))
      await Promise.all([smtp.stop(), google.stop(), push.stop()])
      folders.forEach(removeFolder)
      return ends.map(({ output }) => output).join("\n")
    },
  }
}
