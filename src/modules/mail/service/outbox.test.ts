import { once } from "node:events"
import { mkdtempSync, readdirSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { SMTPServer } from "smtp-server"
import { expect, onTestFinished, test } from "vitest"
import { Outbox, putEmail } from "./outbox"

const HOUR = 3_600_000

const emailTo = (name: string) => ({ from: "shop@example.com", to: `${name}@example.com` })

/** A mail server that answers a name with each of its refusals in turn, and then takes the e-mail. */
async function postOffice(refusals: Record<string, string[]> = {}) {
  const folder = mkdtempSync(`${tmpdir()}/outbox-`)
  const taken: string[] = []
  const logged: string[] = []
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
  const server = smtp.listen(0, "127.0.0.1")
  await once(server, "listening")
  onTestFinished(() => {
    smtp.close()
    rmSync(folder, { recursive: true })
  })
  return {
    folder,
    logged,
    open: () =>
      Outbox.open(folder, `smtp://127.0.0.1:${server.address().port}`, {
        error: (line) => logged.push(line),
      }),
    async takenInTheEnd() {
      await expect.poll(() => readdirSync(folder), { timeout: 25_000 }).toEqual([])
      return taken
    },
  }
}

test("e-mails from before a restart are sent, unless their time is up", async () => {
  const { folder, logged, open, takenInTheEnd } = await postOffice()
  for (const [name, until] of [
    ["old", Date.now() - 1],
    ["recent", Date.now() + HOUR],
  ]) {
    await putEmail(folder, ".json", JSON.stringify({ mail: emailTo(name), until }))
  }

  await open()

  expect(await takenInTheEnd()).toEqual(["recent"])
  expect(logged).toEqual(["An e-mail has waited too long, and is given up."])
})

test("a refused e-mail holds up no other, and is tried again unless that was final", async () => {
  const { logged, open, takenInTheEnd } = await postOffice({
    nobody: ["550 No"],
    busy: ["451 Later", "554 5.7.1 Relay access denied"],
  })
  const outbox = await open()

  await Promise.all(["nobody", "busy"].map((name) => outbox.add(emailTo(name), HOUR)))
  await outbox.add(emailTo("next"), HOUR)

  expect((await takenInTheEnd()).toSorted()).toEqual(["busy", "next"])
  expect(logged.filter((line) => line.includes("given up"))).toEqual([
    expect.stringContaining("550 No"),
  ])
})

test("an e-mail is kept while the server refuses the shop itself", async () => {
  const { logged, open, takenInTheEnd } = await postOffice({ shop: ["550 No"] })
  const outbox = await open()

  await outbox.add(emailTo("first"), HOUR)
  await outbox.add(emailTo("second"), HOUR)

  expect((await takenInTheEnd()).toSorted()).toEqual(["first", "second"])
  expect(logged).toEqual([expect.stringMatching(/is kept: .*550 No/)])
})

test.each([
  ["gets no password or e-mail without TLS", ["STARTTLS"], "ignoreTLS=true", []],
  ["gets both after STARTTLS", [], "tls.rejectUnauthorized=false", ["secure"]],
])("a server on another host %s", async (_, disabledCommands, query, expected) => {
  const folder = mkdtempSync(`${tmpdir()}/outbox-`)
  const [logins, logged] = [[], []]
  const smtp = new SMTPServer({
    ...{ disabledCommands, allowInsecureAuth: true, disableReverseLookup: true, logger: false },
    onAuth(_, { secure }, done) {
      logins.push(secure ? "secure" : "clear")
      done(null, { user: "shop" })
    },
    onData: (stream, _, done) => void stream.toArray().then(() => done()),
  })
  const server = smtp.listen(0, "127.0.0.2")
  await once(server, "listening")
  onTestFinished(() => {
    smtp.close()
    rmSync(folder, { recursive: true })
  })
  const url = `smtp://shop:secret@127.0.0.2:${server.address().port}?${query}`
  const outbox = await Outbox.open(folder, url, { error: (line) => logged.push(line) })

  await outbox.add(emailTo("buyer"), HOUR)

  const isSettled = () => logged.length > 0 || readdirSync(folder).length === 0
  await expect.poll(isSettled, { timeout: 25_000 }).toBe(true)
  expect([logins, readdirSync(folder).length]).toEqual([expected, 1 - expected.length])
})
