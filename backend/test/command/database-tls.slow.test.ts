import { chmodSync, chownSync, readFileSync, statSync, writeFileSync } from "node:fs"
import { execa } from "execa"
import { afterAll, expect, onTestFinished, test } from "vitest"
import { freePort } from "../../cli/free-port"
import { signInAsOwner } from "../support/admin"
import { clusterUrl, inDatabase } from "../support/database"
import { checkout, line } from "../support/orders"
import { gadgethub, OWNER, removeFolder, scratchFolder, startShop } from "../support/shop"

const cwd = scratchFolder()
afterAll(() => removeFolder(cwd))

// The test shop's cluster gets one more database, which takes only TLS, under a CA of its own.
const host = process.env.TEST_SHOP_FOLDER!
const data = `${host}/.gadgethub/postgres/data`
const [key, certificate] = [`${data}/server.key`, `${data}/server.crt`]
await execa`openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost
  -addext subjectAltName=DNS:localhost -keyout ${key} -out ${certificate}`
const { uid, gid } = statSync(data)
chownSync(key, uid, gid)
chmodSync(key, 0o600)
const rules = readFileSync(`${data}/pg_hba.conf`, "utf8")
writeFileSync(`${data}/pg_hba.conf`, `hostnossl secure all all reject\n${rules}`)
for (const statement of [
  "create database secure",
  "alter system set ssl = on",
  "select pg_reload_conf()",
]) {
  await inDatabase(host, statement)
}

function addressWith(settings: Record<string, string>) {
  const url = new URL(`secure?${new URLSearchParams(settings)}`, clusterUrl(host))
  return Object.assign(url, { hostname: "localhost" }).href
}

test("a certificate that fails its check is named as the cause", async () => {
  const env = { PORT: String(await freePort()), DATABASE_URL: addressWith({ sslmode: "require" }) }

  const { code, output } = await gadgethub(["start"], { cwd, env }).ended

  expect(code).toBe(1)
  expect(output).toMatch(/gadgethub: The certificate of DATABASE_URL .*self-signed.*sslrootcert/)
})

test("with its CA named, the shop is migrated, takes an order and is backed up", async () => {
  const DATABASE_URL = addressWith({ sslmode: "verify-full", sslrootcert: certificate })
  const env = { ...OWNER, DATABASE_URL }
  const shop = await startShop({ cwd, env, args: ["start", "--no-demo"] })
  onTestFinished(async () => void (await shop.stop()))
  const admin = await signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)

  const { variants } = await admin.createProduct()

  expect((await checkout(admin.store, [line(variants[0])])).status).toBe(200)
  expect((await gadgethub(["backup", "shop.tar.gz"], { cwd, env }).ended).code).toBe(0)
})
