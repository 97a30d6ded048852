import { execa } from "execa"
import { expect, test } from "vitest"
import { packageRoot } from "#setup/places"
import { signInAsOwner } from "../support/admin"
import { requireDocumented } from "../support/documented"
import { gadgethub } from "../support/shop"

const admin = await signInAsOwner()

test("the example runs with the key that the command prints", async () => {
  const { output } = await gadgethub(["key"], { cwd: process.env.TEST_SHOP_FOLDER! }).ended
  const { api_key } = await admin.post("/admin/api-keys", { title: "Example", type: "secret" })
  const env = {
    SHOP_URL: process.env.TEST_SHOP_URL,
    PUBLISHABLE_KEY: output.trim(),
    SECRET_KEY: api_key.token,
  }

  const { stdout } = await execa({ cwd: packageRoot, env })`node docs/examples/first-order.mts`

  expect(stdout).toMatch(/^Order \d+ for Rs. 3250 is confirmed.$/)
  const number = stdout.split(" ")[1]
  const { orders } = await admin.get(`/admin/chat-orders?q=${number}`)
  expect(orders).toContainEqual(expect.objectContaining({ number: +number, status: "confirmed" }))
})

test.each([
  ["a field too many", { extra: 1 }, "additionalProperties"],
  ["a field of another type", { count: "1" }, "must be number"],
  ["a field too few", { facets: undefined }, "facets"],
])("the check that every test's answers go through notices %s", async (_, change, cause) => {
  const answer = { ...(await admin.store.get("/store/catalog")), ...change }

  expect(() => requireDocumented("GET", "/store/catalog?q=x", answer)).toThrow(cause)
})
