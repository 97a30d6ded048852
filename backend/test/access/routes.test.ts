import { expect, test } from "vitest"
import { AUDIENCES } from "../../../src/api/access/routes"
import { newCustomer, newLogin, newMember } from "../support/accounts"
import { signInAsOwner } from "../support/admin"
import { pathOf, readRoutes } from "../support/medusa-router"

const admin = await signInAsOwner()
const { store } = admin
const routes = await readRoutes()
const customer = await newCustomer(store)
const assistant = await newMember(admin, "assistant")

const routesFor = (audience: string) =>
  routes.filter(({ name }) => AUDIENCES.get(name) === audience)

/** The routes that don't give `api` this status. */
async function otherThan(status: number, api, tried) {
  expect(tried).not.toEqual([])
  const others = []
  for (const route of tried) {
    const body = route.method === "GET" ? undefined : {}
    const answer = await api.send(
      route.method,
      pathOf(route, () => "unknown"),
      body,
    )
    if (answer.status !== status) others.push(`${route.name}: ${answer.status}`)
  }
  return others
}

test("the list decides every route that is mounted, and names no other", () => {
  expect([...AUDIENCES.keys()].sort()).toEqual(routes.map(({ name }) => name).sort())
})

test("a closed route is refused even to an owner", async () => {
  // The storefront's server passes no others on.
  const closed = routesFor("nobody").filter(({ path }) => /^\/(admin|auth|store)/.test(path))
  const owner = admin.with({ "x-publishable-api-key": admin.publishableKey })

  expect(await otherThan(403, owner, closed)).toEqual([])
  expect((await owner.send("POST", "/admin/Index/sync/", {})).body.code).toBe("route_closed")
})

test("no route of the staff's answers a visitor or a customer", async () => {
  const staffs = [...routesFor("assistant"), ...routesFor("owner")]

  expect(await otherThan(401, store, staffs)).toEqual([])
  expect(await otherThan(401, customer.api, staffs)).toEqual([])
})

test("no route of an owner's answers an assistant", async () => {
  expect(await otherThan(403, assistant.api, routesFor("owner"))).toEqual([])
})

test("no route of a customer's answers a visitor or staff", async () => {
  expect(await otherThan(401, store, routesFor("customer"))).toEqual([])
  expect(await otherThan(401, assistant.api, routesFor("customer"))).toEqual([])
})

test("a path that is no route is told so", async () => {
  expect(await admin.send("GET", "/admin/nothing")).toMatchObject({
    status: 404,
    body: { message: "The API has no such route." },
  })
})

test("an owner can run a job, and no other workflow", async () => {
  const run = async (name: string, input: object) =>
    (await admin.send("POST", `/admin/workflows-executions/${name}/run`, { input })).status

  expect(await run("job-forget-demand", {})).toBe(200)
  expect(await run("delete-stock-locations-workflow", { ids: [] })).toBe(403)
})

test.each(["banana/emailpass/register", "banana/emailpass", "customer/google/register"])(
  "/auth/%s is closed",
  async (path) => {
    const { status, body } = await store.send("POST", `/auth/${path}`, newLogin())

    expect([status, body.code]).toEqual([403, "route_closed"])
  },
)

test("no way to sign up tells a staff member's address from a customer's", async () => {
  const answersFor = async (email: string) => {
    const login = { email, password: "another-password", username: "Stranger" }
    const answers = []
    for (const path of ["/auth/customer/emailpass/register", "/store/account/sign-up"]) {
      const { status, body } = await store.send("POST", path, login)
      answers.push([status, body])
    }
    return answers
  }

  expect(await answersFor(assistant.email)).toEqual(await answersFor(customer.email))
})

test("signing up as staff has one answer for every address that is not invited", async () => {
  const answers = new Set()
  for (const { email } of [assistant, customer, newLogin()]) {
    const login = { email, password: "another-password" }
    const { status, body } = await store.send("POST", "/auth/user/emailpass/register", login)
    answers.add(`${status} ${body.message}`)
  }

  expect([...answers]).toEqual([
    "401 This invitation has expired, or was sent to another e-mail address.",
  ])
})

test("an assistant's search finds products, and no keys", async () => {
  await admin.post("/admin/api-keys", { title: "Ledger", type: "secret" })
  const kindsFound = async (api, query = "") =>
    (await api.get(`/admin/search?${query}`)).results.map(({ entity }) => entity).join()

  expect(await kindsFound(admin)).toContain("secret_api_key")
  expect(await kindsFound(assistant.api)).toMatch(/^order,product,(?!.*key)/)
  expect(await kindsFound(assistant.api, "entity=product,secret_api_key")).toBe("product")
  expect((await assistant.api.send("GET", "/admin/search?entity=secret_api_key")).status).toBe(403)
})

test.each([
  "/admin/sales-channels?fields=*publishable_api_keys",
  "/admin/products?limit=1&fields=sales_channels.api_keys_link.api_key.*",
])("an assistant can't reach the keys by %s", async (path) => {
  expect((await assistant.api.send("GET", path)).status).toBe(403)
})
