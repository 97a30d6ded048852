import { globSync, readFileSync } from "node:fs"
import path from "node:path"
import { expect, test } from "vitest"
import { bearer, newCustomer } from "../support/accounts"
import { signInAsOwner } from "../support/admin"

const API = path.join(import.meta.dirname, "../../../src/api")

/** Medusa serves each `route.ts` at its folder's path, with the methods that it exports. */
const routes = globSync("admin/**/route.ts", { cwd: API }).map((file) => {
  const exports = readFileSync(path.join(API, file), "utf8").match(/^export [^(=]*/gm) ?? []
  return {
    address: `/${path.dirname(file).replace(/\[\w+\]/g, "some-id")}`,
    methods: exports.join().match(/\b(GET|POST|PUT|PATCH|DELETE)\b/g) ?? [],
  }
})

const { store } = await signInAsOwner()
const customer = await newCustomer(store)
const { token } = await store.post("/auth/customer/emailpass", customer.login)
const outsiders = [store, customer.api, bearer(store, token)]

test("the routes are found, and each has a method", () => {
  expect(routes).toContainEqual({ address: "/admin/catalog/some-id", methods: ["GET", "POST"] })
  expect(routes.filter(({ methods }) => methods.length === 0)).toEqual([])
})

test.each(routes.flatMap(({ address, methods }) => methods.map((method) => [method, address])))(
  "%s %s refuses a visitor, and a customer by cookie or by token",
  async (method, address) => {
    const body = method === "GET" ? undefined : {}

    const answers = await Promise.all(outsiders.map((api) => api.send(method, address, body)))

    expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual(
      Array(3).fill("401 unauthorized"),
    )
  },
)
