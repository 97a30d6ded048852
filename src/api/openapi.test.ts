// Makes docs/openapi.json. `npx vitest run openapi --update` writes it again.
import { globSync, readFileSync } from "node:fs"
import { z } from "@medusajs/framework/zod"
import { format } from "prettier"
import { createGenerator } from "ts-json-schema-generator"
import { expect, test, vi } from "vitest"
import { version } from "../../package.json"

vi.stubEnv("DATABASE_URL", "postgres://unused")
vi.stubEnv("GADGETHUB_SECRET", "a secret that is not used")

/** Medusa documents these, or gives their addresses in its answers. */
const MEDUSAS = /^\/admin\/(customers|orders|private-files|products|uploads|users)\b/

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

const types = createGenerator({ path: "contract/routes.ts", skipTypeCheck: true })
// An answer may gain fields in a later version, so only requests are closed.
const { Routes, ...schemas } = JSON.parse(
  JSON.stringify(types.createSchema("*").definitions),
  (key, value) => (key === "additionalProperties" && value === false ? undefined : value),
)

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

  const schema = body && inputOf(body)
  const properties = { [file]: { type: "string", format: "binary" }, ...schema?.properties }
  const content = file
    ? { "multipart/form-data": { schema: { type: "object", properties, required: [file] } } }
    : schema && { "application/json": { schema } }
  const inPath = [...path.matchAll(/{(\w+)}/g)].map(([, name]) => ({ name, in: "path" }))
  const inQuery = Object.entries(query ? inputOf(query).properties : {})
  return {
    parameters: [
      ...inPath.map((place) => ({ ...place, required: true, schema: { type: "string" } })),
      ...inQuery.map(([name, schema]) => ({ name, in: "query", schema })),
    ],
    requestBody: content && { content },
  }
}

function operationOf(method: string, path: string, { description, ...schema }) {
  const isFile = schema.$ref?.endsWith("/Download")
  const json = (schema) => ({ "application/json": { schema } })
  const signedIn = [{ token: [] }, { session: [] }]
  return {
    operationId: `${method.toLowerCase()}${path.replace(/\W+(\w?)/g, (_, first) => first.toUpperCase())}`,
    summary: description,
    tags: [path.split("/", 3).join(" ").trim()],
    security: path.startsWith("/admin")
      ? [...signedIn, { secretKey: [] }]
      : [{}, ...signedIn].map((login) => ({ publishableKey: [], ...login })),
    ...requestOf(method, path),
    responses: {
      "2XX": { description: "Done", content: isFile ? { "*/*": { schema } } : json(schema) },
      default: { description: "Refused", content: json({ $ref: "#/definitions/ApiError" }) },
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
  return {
    openapi: "3.1.0",
    info: { title: "GadgetHub", version, description: "Money is a number of whole rupees." },
    servers: [{ url: "http://localhost:8000" }],
    paths,
    components: { securitySchemes, schemas },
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
