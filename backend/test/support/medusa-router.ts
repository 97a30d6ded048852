// The routes that a shop mounts, read with Medusa's own loaders.
import { createRequire } from "node:module"
import { join } from "node:path"
import { vi } from "vitest"
import { buildFolder, packageRoot } from "#setup/places"

export interface Route {
  /** As `GET /store/carts/:id`. */
  name: string
  method: string
  path: string
  /** JSON schemas of what Medusa's validators take. */
  body?: object
  query?: object
  /** All that `fields` may name. */
  allowed?: string[]
}

const require = createRequire(import.meta.url)
const MEDUSA = join(packageRoot, "node_modules/@medusajs")
const inFramework = (file: string) => require(`${MEDUSA}/framework/dist/http/${file}.js`)

function jsonSchemaOf(schema) {
  const { z } = require("@medusajs/framework/zod")
  const options = { io: "input", unrepresentable: "any" }
  return z.toJSONSchema(typeof schema === "function" ? schema() : schema, options)
}

export async function readRoutes(): Promise<Route[]> {
  vi.stubEnv("DATABASE_URL", "postgres://unused")
  vi.stubEnv("GADGETHUB_SECRET", "a secret that is not used")
  // A validator keeps its schema to itself, so these are put in its place.
  const taking = (takes: object) => Object.assign(() => {}, { takes })
  inFramework("utils/validate-body").validateAndTransformBody = (schema) =>
    taking({ body: jsonSchemaOf(schema) })
  inFramework("utils/validate-query").validateAndTransformQuery = (schema, config) =>
    taking({ query: jsonSchemaOf(schema), allowed: config?.allowed })

  const routes = new (inFramework("routes-loader").RoutesLoader)()
  await routes.scanDir(`${MEDUSA}/medusa/dist/api`)
  await routes.scanDir(`${buildFolder}/src/api`)
  const middlewares = new (inFramework("middleware-file-loader").MiddlewareFileLoader)()
  await middlewares.scanDir(`${MEDUSA}/medusa/dist/api`)
  vi.unstubAllEnvs()

  const shapeOf = (matcher) => String(matcher).replace(/:\w+/g, ":")
  return routes.getRoutes().map(({ method, matcher }) => {
    const takes = middlewares
      .getMiddlewares()
      .filter(
        (each) => shapeOf(each.matcher) === shapeOf(matcher) && each.methods?.includes(method),
      )
      .map(({ handler }) => handler.takes)
    return Object.assign({ name: `${method} ${matcher}`, method, path: matcher }, ...takes)
  })
}

const FIXED_PARAMS = { actor_type: "customer", auth_provider: "emailpass", workflow_id: "job-none" }

/** The route's path, with `idOf` asked for each parameter, and told the part before it. */
export function pathOf({ path }: Route, idOf: (subject: string, name: string) => string) {
  return path.replace(
    /(?<=([^/]+))\/:(\w+)/g,
    (_, subject, name) => `/${FIXED_PARAMS[name] ?? idOf(subject, name)}`,
  )
}
