import { once } from "node:events"
import { knex } from "@medusajs/framework/mikro-orm/knex"
import { SMTPServer } from "smtp-server"
import { afterAll, expect, onTestFinished, test, vi } from "vitest"
import { OutboxService } from "../../../src/modules/outbox"
import { workThrough } from "../../../src/workflows/outbox"
import { clusterUrl } from "../support/database"

vi.stubEnv("DATABASE_URL", "postgres://unused")
vi.stubEnv("GADGETHUB_SECRET", "a secret that is not used")
const { emailJobs } = await import("../../../src/workflows/shop/emails")

// This shop has no SMTP, so it leaves the e-mails in its queue to these tests.
const database = knex({ client: "pg", connection: clusterUrl(process.env.TEST_SHOP_FOLDER!).href })
const outbox = new OutboxService({ __pg_connection__: database })
afterAll(() => database.destroy())

function queue(name: string, lifeMs = 3_600_000) {
  const payload = { from: "shop@example.com", to: `${name}@example.com` }
  return outbox.add({
    kind: "e-mail",
    lane: "e-mail",
    payload,
    expires_at: new Date(Date.now() + lifeMs),
  })
}

const stored = async () => (await outbox.jobsIn("e-mail")).jobs

/** Sends what is queued through this server, until the test ends. Gives the log. */
async function sendThrough(smtp: SMTPServer, host: string, url: (port: number) => string) {
  const server = smtp.listen(0, host)
  await once(server, "listening")
  const logged: string[] = []
  const worker = workThrough(outbox, {
    "e-mail": emailJobs(url(server.address().port), (line) => logged.push(line)),
  })
  onTestFinished(async () => {
    worker[Symbol.dispose]()
    smtp.close()
    await database("outbox_job").where({ lane: "e-mail" }).delete()
  })
  return logged
}

/** Sends through a server that answers a name with each of its refusals in turn, and then takes the e-mail. */
async function sendAll(refusals: Record<string, string[]> = {}) {
  const taken: string[] = []
  const nameIn = ({ address }) => address.split("@")[0]
  function judge(address, _, done) {
    const refusal = refusals[nameIn(address)]?.shift()
    done(refusal && Object.assign(new Error(refusal.slice(4)), { responseCode: parseInt(refusal) }))
  }
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    onMailFrom: judge,
    onRcptTo: judge,
    async onData(stream, { envelope }, done) {
      await stream.toArray()
      taken.push(...envelope.rcptTo.map(nameIn))
      done()
    },
  })
  const logged = await sendThrough(smtp, "127.0.0.1", (port) => `smtp://127.0.0.1:${port}`)
  // An e-mail may hold a link that signs in, so its text goes when it is done with.
  await expect
    .poll(async () => (await stored()).filter(({ payload }) => payload), { timeout: 25_000 })
    .toEqual([])
  return { taken: taken.toSorted(), logged }
}

test("e-mails from before a restart are sent, unless their time is up", async () => {
  await queue("old", -1)
  await queue("recent")

  expect(await sendAll()).toEqual({
    taken: ["recent"],
    logged: ["The e-mail has waited too long, and is given up."],
  })
})

test("a refused e-mail holds up no other, and is tried again unless that was final @slow", async () => {
  for (const name of ["nobody", "busy", "next"]) await queue(name)

  const { taken, logged } = await sendAll({
    nobody: ["550 No"],
    busy: ["451 Later", "554 5.7.1 Relay access denied"],
  })

  expect(taken).toEqual(["busy", "next"])
  expect(logged.filter((line) => line.includes("given up"))).toEqual([
    expect.stringContaining("550 No"),
  ])
})

test("an e-mail is kept while the server refuses the shop itself", async () => {
  await queue("first")
  await queue("second")

  expect(await sendAll({ shop: ["550 No"] })).toEqual({
    taken: ["first", "second"],
    logged: [expect.stringMatching(/is kept: .*550 No/)],
  })
})

test.each([
  ["gets no password or e-mail without TLS", ["STARTTLS"], "ignoreTLS=true", [], "waiting"],
  ["gets both after STARTTLS", [], "tls.rejectUnauthorized=false", ["secure"], "done"],
])("a server on another host %s", async (_, disabledCommands, query, expected, state) => {
  const logins = []
  const smtp = new SMTPServer({
    ...{ disabledCommands, allowInsecureAuth: true, disableReverseLookup: true, logger: false },
    onAuth(_, { secure }, done) {
      logins.push(secure ? "secure" : "clear")
      done(null, { user: "shop" })
    },
    onData: (stream, _, done) => void stream.toArray().then(() => done()),
  })
  await queue("buyer")

  await sendThrough(smtp, "127.0.0.2", (port) => `smtp://shop:secret@127.0.0.2:${port}?${query}`)

  await expect
    .poll(async () => (await stored()).some((job) => job.result || job.state === "done"), {
      timeout: 25_000,
    })
    .toBe(true)
  expect([logins, (await stored())[0].state]).toEqual([expected, state])
})
