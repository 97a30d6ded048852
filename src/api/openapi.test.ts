// Makes docs/openapi.json. `npx vitest run openapi --update` writes it again.
import { globSync, readFileSync } from "node:fs"
import { z } from "@medusajs/framework/zod"
import { format } from "prettier"
import { createGenerator } from "ts-json-schema-generator"
import { expect, test, vi } from "vitest"
import { WEBHOOK_EVENTS } from "#contract/webhooks"
import { version } from "../../package.json"
import { AUDIENCES } from "./access/routes"

vi.stubEnv("DATABASE_URL", "postgres://unused")
vi.stubEnv("GADGETHUB_SECRET", "a secret that is not used")

/** Medusa documents these, or gives their addresses in its answers. */
const MEDUSAS = /^\/(admin\/(customers|private-files|products|uploads|users)|\w+\/orders)\b/

const validators = await Promise.all(
  globSync("src/api/**/validators.ts").map((file) => import(`${process.cwd()}/${file}`)),
)
const middlewares = validators
  .flatMap(Object.entries)
  .flatMap(([name, routes]) => (name.endsWith("Middlewares") ? routes : []))

/** Read by the route itself, since a middleware for `/:id` would be run for `/prices` too. */
const READ_IN_ROUTE = {
  "GET /admin/price-sheets/{id}": { query: z.object({ rows: z.boolean().optional() }) },
  "POST /admin/price-sheets/{id}": {
    body: (await import("./admin/price-sheets/validators")).revision,
  },
}

const types = createGenerator({ path: "contract/routes/index.ts", skipTypeCheck: true })
// An answer may gain fields in a later version, so only requests are closed.
const { Routes, Refusals, ...schemas } = JSON.parse(
  JSON.stringify(types.createSchema("*").definitions),
  (key, value) => (key === "additionalProperties" && value === false ? undefined : value),
)

const inputs = createGenerator({
  path: "contract/calls.ts",
  skipTypeCheck: true,
  expose: "none",
  topRef: false,
})
const Inputs = inputs.createSchema("Inputs").properties
Inputs["GET /store/catalog"].properties.query = inputs.createSchema("CatalogQuery")

/** A validator has the limits, and the type of the same input has the comments. */
function describe(schema, type) {
  if (!schema || !type) return schema
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    const typed = type.properties?.[name]
    Object.assign(describe(field, typed), { description: typed?.description })
  }
  describe(schema.items, type.items)
  return schema
}

function inputOf(validator) {
  const schema = z.toJSONSchema(validator, {
    io: "input",
    override({ zodSchema: { def }, jsonSchema }) {
      // A list that is counted first, and then piped to the check of its items.
      if (def.out?.element) jsonSchema.items = inputOf(def.out.element)
    },
  })
  return { ...schema, $schema: undefined }
}

function requestOf(method: string, path: string) {
  const matcher = path.replace(/{(\w+)}/g, ":$1")
  const takes = middlewares
    .filter((route) => route.matcher === matcher && route.methods.includes(method))
    .flatMap((route) => route.middlewares.map((each) => each.takes))
  const { body, query, file } = Object.assign({}, ...takes, READ_IN_ROUTE[`${method} ${path}`])

  const typed = Inputs[`${method} ${path}`]?.properties
  const schema = body && describe(inputOf(body), typed?.body)
  const properties = { [file]: { type: "string", format: "binary" }, ...schema?.properties }
  const content = file
    ? { "multipart/form-data": { schema: { type: "object", properties, required: [file] } } }
    : schema && { "application/json": { schema } }
  const inPath = [...path.matchAll(/{(\w+)}/g)].map(([, name]) => ({ name, in: "path" }))
  const inQuery = query ? describe(inputOf(query), typed?.query) : { properties: {} }
  return {
    parameters: [
      ...inPath.map((place) => ({ ...place, required: true, schema: { type: "string" } })),
      ...Object.entries(inQuery.properties).map(([name, { description, ...schema }]) => ({
        name,
        in: "query",
        required: inQuery.required?.includes(name) || undefined,
        description,
        schema,
      })),
    ],
    requestBody: content && { content },
  }
}

const json = (schema) => ({ "application/json": { schema } })

const ERRORS = {
  400: "A field is wrong, and `issues` names each one, or `message` names another cause.",
  401: "The key, token or session is missing or has ended.",
  403: "The caller may not do this. `code` may be `read_only_key` or `route_closed`.",
  404: "There is no such record, or it is not the caller's.",
  409: "The record's state, its balance, a price or the stock is against it, or the `key` was used for another write. `message` says which.",
  429: "A limit was reached. Wait for `Retry-After` seconds.",
  500: "A fault of the shop's. Give its operator the `X-Request-Id` header.",
  503: "A part is away: `code` is `database_down`, `redis_down`, `storage_down` or `disk_full`. Send it again.",
}

function errorsOf(method: string, path: string) {
  const statuses = [
    400,
    401,
    403,
    path.includes("{") && 404,
    method !== "GET" && 409,
    429,
    500,
    503,
  ]
  const usual = statuses
    .filter(Boolean)
    .map((status) => [status, { $ref: `#/components/responses/${status}` }])
  const own = Object.entries(Refusals.properties[`${method} ${path}`]?.properties ?? {})
  const richer = own.map(([status, schema]) => [
    status,
    { description: ERRORS[status] ?? "A question to answer.", content: json(schema) },
  ])
  return Object.fromEntries([...usual, ...richer])
}

function webhooks() {
  const post = (event: string) => ({
    summary: `Sent for ${event}, signed as Standard Webhooks says.`,
    requestBody: { content: json({ $ref: "#/definitions/WebhookMessage" }) },
    responses: { "2XX": { description: "Taken. Any other answer leads to another try." } },
  })
  return Object.fromEntries(WEBHOOK_EVENTS.map((event) => [event, { post: post(event) }]))
}

const WHO = {
  visitor: "For anybody.",
  customer: "For a signed-in customer.",
  assistant: "For all staff.",
  owner: "For owners only.",
}

function operationOf(method: string, path: string, { description, ...schema }) {
  const isFile = schema.$ref?.endsWith("/Download")

  const [summary, ...rules] = description.split("\n\n")
  const audience = AUDIENCES.get(`${method} ${path.replace(/{(\w+)}/g, ":$1")}`)
  const signedIn = [{ token: [] }, { session: [] }]
  return {
    operationId: `${method.toLowerCase()}${path.replace(/\W+(\w?)/g, (_, first) => first.toUpperCase())}`,
    summary,
    description: [...rules, WHO[audience]].join("\n\n"),
    tags: [path.split("/", 3).join(" ").trim()],
    security: path.startsWith("/admin")
      ? [...signedIn, { secretKey: [] }]
      : [{}, ...signedIn].map((login) => ({ publishableKey: [], ...login })),
    ...requestOf(method, path),
    responses: {
      "2XX": { description: "Done", content: isFile ? { "*/*": { schema } } : json(schema) },
      ...errorsOf(method, path),
    },
  }
}

function openApi() {
  const paths = {}
  for (const [route, answer] of Object.entries(Routes.properties)) {
    const [method, path] = route.split(" ")
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(method, path, answer) }
  }
  const securitySchemes = {
    publishableKey: { type: "apiKey", in: "header", name: "x-publishable-api-key" },
    token: { type: "http", scheme: "bearer", bearerFormat: "JWT" },
    session: { type: "apiKey", in: "cookie", name: "connect.sid" },
    secretKey: { type: "http", scheme: "basic", description: "The key is the user name." },
  }
  const error = json({ $ref: "#/definitions/ApiError" })
  const responses = Object.fromEntries(
    Object.entries(ERRORS).map(([status, description]) => [
      status,
      { description, content: error },
    ]),
  )
  return {
    openapi: "3.1.0",
    info: { title: "GadgetHub", version, description: "Money is a number of whole rupees." },
    servers: [{ url: "http://localhost:8000" }],
    paths,
    webhooks: webhooks(),
    components: { securitySchemes, schemas, responses },
  }
}

test("the document is what the validators and the types say", async () => {
  const text = JSON.stringify(openApi()).replaceAll("#/definitions/", "#/components/schemas/")

  const file = await format(text, { parser: "json", printWidth: 100 })

  await expect(file).toMatchFileSnapshot("../../docs/openapi.json")
})

test("it has each of the shop's own routes, and no other", () => {
  const served = globSync("src/api/{admin,store}/**/route.ts").flatMap((file) => {
    const path = file.replace(/^src\/api|\/route.ts$/g, "").replace(/\[(\w+)]/g, "{$1}")
    const methods = readFileSync(file, "utf8").match(/(?<=^export .*)\b(GET|POST|DELETE)\b/gm)
    return MEDUSAS.test(path) ? [] : methods.map((method) => `${method} ${path}`)
  })

  expect(Object.keys(Routes.properties).sort()).toEqual(served.sort())
})
