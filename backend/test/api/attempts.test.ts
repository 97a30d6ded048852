import { randomUUID } from "node:crypto"
import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { inDatabase } from "../support/database"

const admin = await signInAsOwner()
const shop = process.env.TEST_SHOP_FOLDER!

const ask = (key: string) => admin.store.post(`/store/attempts/${key}`)
const member = () => ({ email: `${randomUUID()}@example.com`, role: "assistant" })
const add = (key: string, body: object) =>
  admin.with({ "x-attempt": key }).send("POST", "/admin/team", body)
const isMember = async ({ email }) =>
  (await admin.get("/admin/team")).members.some((each) => each.email === email)

test("a write's answer is given again for its key, and can't be read in the database", async () => {
  const [key, second] = [randomUUID(), member()]
  const { body } = await add(key, member())

  await expect.poll(() => ask(key)).toEqual({ outcome: "answered", status: 200, body })

  expect([(await add(key, second)).status, await isMember(second)]).toEqual([412, false])
  const rows = await inDatabase(shop, "select digest, encode(answer, 'escape') from form_attempt")
  for (const secret of [key, body.password]) expect(JSON.stringify(rows)).not.toContain(secret)
})

test("so is a refusal", async () => {
  const key = randomUUID()
  const { body } = await add(key, { ...member(), email: "nobody" })

  await expect.poll(() => ask(key)).toEqual({ outcome: "answered", status: 400, body })
})

test("a write that was said not to have arrived is refused when it does", async () => {
  const [key, late] = [randomUUID(), member()]

  expect(await ask(key)).toEqual({ outcome: "unsent" })

  expect([(await add(key, late)).status, await isMember(late)]).toEqual([412, false])
  expect(await ask(key)).toEqual({ outcome: "unsent" })
})

test("a write without an answer is running, until its server falls silent", async () => {
  const key = randomUUID()
  await ask(key)
  const lastAlive = (ago: string) =>
    inDatabase(
      shop,
      `update form_attempt set alive_at = now() - interval '${ago}'
       where created_at = (select max(created_at) from form_attempt)`,
    )

  await lastAlive("0 seconds")
  expect(await ask(key)).toEqual({ outcome: "running" })
  await lastAlive("1 minute")
  expect(await ask(key)).toEqual({ outcome: "cut" })
})
