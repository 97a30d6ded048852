import { randomUUID } from "node:crypto"
import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { gadgethub, passwordIn } from "../support/shop"

const url = process.env.TEST_SHOP_URL!

const newEmail = () => `${randomUUID()}@example.com`
const add = (...args: string[]) =>
  gadgethub(["admin", "add", ...args], { cwd: process.env.TEST_SHOP_FOLDER! }).ended

test("adds an owner to the running shop, and then sets a new password", async () => {
  const email = newEmail()

  const first = passwordIn((await add(` ${email.toUpperCase()}`)).output)
  await signInAsOwner(url, email, first)

  expect((await add(email, "--password", "another one")).output).toBe(
    `${email} has a new password.\n`,
  )
  await signInAsOwner(url, email, "another one")
  await expect(signInAsOwner(url, email, first)).rejects.toThrow("401")
})

test("a bad address and a short password are refused", async () => {
  const refusal = (text: string) => ({ code: 1, output: expect.stringContaining(text) })

  expect(await add("nobody")).toEqual(refusal("Must be an e-mail address"))
  expect(await add(newEmail(), "--password", "12345")).toEqual(refusal("at least 6 characters"))
})
