import { expect, test } from "vitest"
import { newCustomer } from "../support/accounts"
import { signInAsOwner } from "../support/admin"

const { store, publishableKey } = await signInAsOwner()
const { login } = await newCustomer(store)
const { token } = await store.post("/auth/customer/emailpass", login)

/** A profile whose body is this many levels deep. Sent as text, which no depth is too much for. */
async function profileOfDepth(levels: number) {
  const answer = await fetch(`${process.env.TEST_SHOP_URL}/store/customers/me`, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      "x-publishable-api-key": publishableKey,
      authorization: `Bearer ${token}`,
    },
    body: `{"metadata":{"a":${"[".repeat(levels - 2)}${"]".repeat(levels - 2)}}}`,
  })
  return [answer.status, (await answer.json()).message]
}

test("a body may be 32 levels deep", async () => {
  expect(await profileOfDepth(32)).toEqual([200, undefined])
})

test.each([33, 40_000])("one of %i levels is refused", async (levels) => {
  expect(await profileOfDepth(levels)).toEqual([
    400,
    "The body may be nested at most 32 levels deep.",
  ])
})

test("one of more than 100 kB is refused", async () => {
  const answer = await store.send("POST", "/store/customers", { email: "a".repeat(103_000) })

  expect([answer.status, answer.body.message]).toEqual([413, "request entity too large"])
})
