import { readFileSync, renameSync } from "node:fs"
import { afterAll, expect, test } from "vitest"
import { CONFIRM_PATH } from "#contract/account"
import { newLogin, signedIn, whoIs } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { eventually } from "../support/api"
import { inDatabase } from "../support/database"
import { tokenSentTo } from "../support/mailbox"
import { checkout, line } from "../support/orders"
import { cameraPhoto, formWith } from "../support/pictures"
import { startS3 } from "../support/s3"
import { folderWithShop, OWNER, removeFolder, startShop } from "../support/shop"
import { startSmtp } from "../support/smtp"

const cwd = folderWithShop()
const mailbox = `${cwd}/mailbox`
const s3 = await startS3(`${cwd}/s3`)
let smtp = await startSmtp(mailbox)
const shop = await startShop({ cwd, env: { ...s3.env, ...smtp.env, LOG_LEVEL: "info" } })
const admin = await signInAsOwner(shop.url, OWNER.ADMIN_EMAIL, OWNER.ADMIN_PASSWORD)
const { store } = admin
const product = await admin.createProduct({ price: 5000 })
const items = [line(product.variants[0])]
const secrets = [OWNER.ADMIN_PASSWORD, "test-secret", "p@ss", "p%40ss"]

const health = async () => (await store.send("GET", "/health")).status
const refusal = (cause) => ({ status: 503, body: { message: expect.stringContaining(cause) } })

const logged = () =>
  shop
    .output()
    .split("\n")
    .filter((text) => text.startsWith("{"))
    .map((text) => JSON.parse(text))

afterAll(async () => {
  await shop.stop()
  await Promise.all([s3.stop(), smtp.stop()])
  removeFolder(cwd)
})

test("while PostgreSQL is away pages are served and writes refused, until it is started again", async () => {
  const staff = await signedIn(store, { email: OWNER.ADMIN_EMAIL, password: OWNER.ADMIN_PASSWORD })
  const address = `/products/${product.handle}`
  await expect.poll(() => store.get(address).catch(String)).toContain("5,000")
  const data = `${cwd}/.gadgethub/postgres/data`

  // It can't be started without this file.
  renameSync(`${data}/postgresql.conf`, `${data}/set-aside`)
  process.kill(parseInt(readFileSync(`${data}/postmaster.pid`, "utf8")), "SIGQUIT")

  await expect.poll(health).toBe(503)
  expect(await store.get(address)).toContain("5,000")
  expect(await checkout(store, items)).toMatchObject(refusal("its database is away"))
  for (const api of [admin, staff]) {
    expect(await api.send("POST", "/admin/shop", {})).toMatchObject(refusal("its database is away"))
  }

  renameSync(`${data}/set-aside`, `${data}/postgresql.conf`)

  await eventually("the shop is open", async () => (await health()) === 200)
  expect((await checkout(store, items)).body.order.total).toBe(5250)
  expect((await staff.send("GET", "/admin/shop")).status).toBe(200)
  await admin.setPrice(product, product.variants[0], 6000)
  await expect.poll(() => store.get(address)).toContain("6,000")
  expect(shop.output()).toContain("PostgreSQL ended unexpectedly. Starting it again.")
})

test("while S3 is away uploads are refused, and orders taken", async () => {
  const photo = await cameraPhoto()
  const upload = () => admin.send("POST", "/admin/uploads", formWith("files", ["a.jpg", photo]))

  await s3.stop()

  expect(await upload()).toMatchObject(refusal("its storage fails"))
  expect([await health(), (await checkout(store, items)).status]).toEqual([200, 200])

  await s3.start()

  expect((await fetch((await upload()).body.files[0].url)).status).toBe(200)
})

test("a confirmation that SMTP missed is logged, and sent when SMTP is back", async () => {
  const login = newLogin()
  await smtp.stop()

  await store.post("/store/account/sign-up", { ...login, username: "Test Customer" })

  await expect.poll(shop.output).toContain(`ECONNREFUSED 127.0.0.1:${smtp.port}`)
  expect([await health(), (await checkout(store, items)).status]).toEqual([200, 200])

  smtp = await startSmtp(mailbox, smtp.port)

  const code = await tokenSentTo(login.email, CONFIRM_PATH, mailbox)
  await store.post("/auth/verification/confirm", { code })
  expect(await whoIs(await signedIn(store, login))).toMatchObject({ email: login.email })
  await expect
    .poll(() => inDatabase(cwd, "select from outbox_job where payload is not null"))
    .toEqual([])
  secrets.push(login.password, code)
})

test("a fault is logged under the id in its answer, which shows nothing of it", async () => {
  await inDatabase(
    cwd,
    `create function fail() returns trigger language plpgsql as $$begin raise 'disk full'; end$$;
     create trigger fail before insert on provider_identity execute function fail()`,
  )
  const login = newLogin()

  const { status, headers, body } = await store
    .with({ "x-request-id": "chosen" })
    .send("POST", "/store/account/sign-up", { ...login, username: "Test Customer" })

  expect([status, body.message]).toEqual([500, "An unknown error occurred."])
  const request_id = headers.get("x-request-id")
  expect(request_id).toHaveLength(36)
  await expect
    .poll(logged)
    .toContainEqual(
      expect.objectContaining({ request_id, message: "The password was not saved: disk full" }),
    )
  secrets.push(login.password, "provider_metadata")
})

test("none of this put a secret, a password or a token into the log", async () => {
  const { url } = (await checkout(store, items)).body.order
  await store.get(new URL(url).pathname)
  const kept = ["secret", "postgres-password"].map((name) =>
    readFileSync(`${cwd}/.gadgethub/${name}`, "utf8").trim(),
  )

  const { output } = await shop.stop()

  const all = [...secrets, ...kept, url.split("/").at(-1)]
  expect(all.filter((secret) => output.includes(secret))).toEqual([])
})
