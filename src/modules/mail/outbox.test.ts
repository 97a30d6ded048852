import { once } from "node:events"
import { mkdtempSync, readdirSync, rmSync, utimesSync } from "node:fs"
import { tmpdir } from "node:os"
import { SMTPServer } from "smtp-server"
import { expect, onTestFinished, test } from "vitest"
import { putLetter } from "./folder"
import { Outbox } from "./outbox"

const letterTo = (name: string) => ({ from: "shop@example.com", to: `${name}@example.com` })

/** A mail server that answers a name with each of its codes in turn, and then takes the letter. */
async function postOffice(refusals: Record<string, number[]> = {}) {
  const folder = mkdtempSync(`${tmpdir()}/outbox-`)
  const taken: string[] = []
  const logged: string[] = []
  const nameIn = ({ address }) => address.split("@")[0]
  function judge(address, _, done) {
    const responseCode = refusals[nameIn(address)]?.shift()
    done(responseCode && Object.assign(new Error("No"), { responseCode }))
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

test("letters from before a restart are sent, unless they are more than a day old", async () => {
  const { folder, logged, open, takenInTheEnd } = await postOffice()
  const old = await putLetter(folder, ".json", JSON.stringify(letterTo("old")))
  const then = new Date(Date.now() - 25 * 60 * 60_000)
  utimesSync(`${folder}/${old}`, then, then)
  await putLetter(folder, ".json", JSON.stringify(letterTo("recent")))

  await open()

  expect(await takenInTheEnd()).toEqual(["recent"])
  expect(logged).toEqual(["A letter has waited 24 hours, and is given up."])
})

test("a refused letter holds up no other, and is tried again unless that was final", async () => {
  const { logged, open, takenInTheEnd } = await postOffice({ nobody: [550], busy: [451, 451] })
  const outbox = await open()

  await Promise.all(["nobody", "busy"].map((name) => outbox.add(letterTo(name))))
  await outbox.add(letterTo("next"))

  expect((await takenInTheEnd()).toSorted()).toEqual(["busy", "next"])
  expect(logged.filter((line) => line.includes("given up"))).toEqual([
    expect.stringContaining("550 No"),
  ])
})

test("a letter is kept while the server refuses the shop itself", async () => {
  const { logged, open, takenInTheEnd } = await postOffice({ shop: [550] })
  const outbox = await open()

  await outbox.add(letterTo("first"))
  await outbox.add(letterTo("second"))

  expect((await takenInTheEnd()).toSorted()).toEqual(["first", "second"])
  expect(logged).toEqual([expect.stringMatching(/is kept: .*550 No/)])
})
