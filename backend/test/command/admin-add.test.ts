import { randomUUID } from "node:crypto"
import { expect, test } from "vitest"
import { signInAsOwner } from "../support/admin"
import { newCustomer } from "../support/orders"
import { gadgethub, passwordIn } from "../support/shop"

const { store } = await signInAsOwner()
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

test("whoever registered the address beforehand does not become an owner", async () => {
  const login = { email: newEmail(), password: "lying-in-wait" }
  const { token } = await store.post("/auth/user/emailpass/register", login)

  expect((await add(login.email)).code).toBe(0)

  const refreshed = await store
    .with({ authorization: `Bearer ${token}` })
    .send("POST", "/auth/token/refresh")
  expect(refreshed.body.token).toBeUndefined()
  expect((await store.send("POST", "/auth/user/emailpass", login)).status).toBe(401)
})

test("a customer's address, a bad address and a short password are refused", async () => {
  const email = newEmail()
  await newCustomer(store, email)
  const refusal = (text: string) => ({ code: 1, output: expect.stringContaining(text) })

  expect(await add(email)).toEqual(refusal("is a customer's account"))
  expect(await add("nobody")).toEqual(refusal("Must be an e-mail address"))
  expect(await add(newEmail(), "--password", "12345")).toEqual(refusal("at least 6 characters"))
})
