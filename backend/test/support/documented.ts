import { readFileSync } from "node:fs"
import Ajv from "ajv"
import { packageRoot } from "#setup/places"

// The published schemas let an answer have more fields. These don't, so none goes undocumented.
const document = JSON.parse(readFileSync(`${packageRoot}/docs/openapi.json`, "utf8"), (_, value) =>
  value?.properties ? { additionalProperties: false, ...value } : value,
)
const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(document, "openapi")

/** Throws if one of the shop's own routes succeeds with what `docs/openapi.json` doesn't describe. */
export function requireDocumented(method: string, address: string, answer: unknown) {
  const [asked] = address.split("?")
  const path = Object.keys(document.paths).find((each) =>
    new RegExp(`^${each.replace(/{\w+}/g, "[^/]+")}$`).test(asked),
  )
  if (!path) return
  const place = [path, method.toLowerCase(), "responses", "2XX", "content", "application/json"]
  const pointer = place.map((part) => encodeURIComponent(part.replaceAll("/", "~1"))).join("/")
  if (!ajv.validate(`openapi#/paths/${pointer}/schema`, answer)) {
    throw new Error(`${method} ${path} is not as documented: ${JSON.stringify(ajv.errors)}`)
  }
}
