// Medusa hands much of its input on unchecked, and what then fails is a 500. Looking into it only
// after a failure costs a good request nothing. `bad-input.test.ts` sends every route such input.
import type { MedusaRequest } from "@medusajs/framework/http"
import { MedusaError, Modules } from "@medusajs/framework/utils"
import { graph } from "../queries/graph"
import { routeOf } from "./matched-route"

type Field = [name: string, value: string]

/** What an id is the id of, by its field's name, or by the word before it in a path. */
const ENTITIES: Partial<Record<string, string>> = {
  "api-keys": "api_key",
  claims: "order_claim",
  exchanges: "order_exchange",
  inventory_item_id: "inventory_item",
  option_id: "shipping_option",
  parent_category_id: "product_category",
  "payment-collections": "payment_collection",
  products: "product",
  region_id: "region",
  "return-reasons": "return_reason",
  "shipping-options": "shipping_option",
  shipping_option_id: "shipping_option",
  variant_id: "product_variant",
}

/** Each captures the text that was wrong, which is the request's fault only if the request has it. */
const QUOTING_FAULTS: [fault: RegExp, message: string][] = [
  [/invalid input syntax for type timestamp[a-z ]*: "(.*)"/s, "Must be a date."],
  [/(?:date\/time field value|time zone displacement) out of range: "(.*)"/s, "Must be a date."],
  [
    /invalid input (?:syntax for type|value for enum) [\w ]+: "(.*)"/s,
    "Is not a value that it can have.",
  ],
  [/Trying to order by not existing property \w+\.(.*)/, "Names a field that can't be sorted by."],
  [/Trying to query by not existing property \w+\.(.*)/, "Can't be filtered by."],
  [/Unable to retrieve the \w+ provider with id: (.*)/, "There is no such provider."],
  [/^No [\w ]+ found for \w+ (.*) in order change/, "Has no such change under way."],
  [/^E(?:NOENT|NAMETOOLONG): .*\/(.*)'$/, "There is no such file."],
]

const { INVALID_ARGUMENT, INVALID_DATA, NOT_FOUND } = MedusaError.Types

function textsIn(value: unknown, name = ""): Field[] {
  if (typeof value === "string") return [[name, value]]
  if (typeof value !== "object" || !value) return []
  return Object.entries(value).flatMap(([key, inner]) =>
    textsIn(inner, Array.isArray(value) || key.startsWith("$") ? name : key),
  )
}

function fieldsOf(req: MedusaRequest): Field[] {
  const { name = "", params = {} } = routeOf(req) ?? {}
  const subject = /([^/]+)\/:id\b/.exec(name)?.[1] ?? ""
  const { id, ...others } = params
  return textsIn([{ [subject]: id }, others, req.query, req.body])
}

async function isUnknown({ scope }: MedusaRequest, name: string, id: string): Promise<boolean> {
  // Query has no way in to these.
  if (name === "action_id") {
    return (await scope.resolve(Modules.ORDER).listOrderChangeActions({ id })).length === 0
  }
  const entity = ENTITIES[name]
  if (!entity) return false
  return (await graph(scope, { entity, fields: ["id"], filters: { id } })).length === 0
}

/** The refusal that a route of Medusa's should have given in place of this fault, if any. */
export async function refusalFor(
  req: MedusaRequest,
  { message = "", type }: { message?: string; type?: string },
): Promise<MedusaError | undefined> {
  const fields = fieldsOf(req)
  for (const [name, id] of fields) {
    if (await isUnknown(req, name, id)) {
      return new MedusaError(NOT_FOUND, `${name}: There is none with the id "${id}".`)
    }
  }
  for (const [fault, why] of QUOTING_FAULTS) {
    const quoted = fault.exec(message)?.[1]
    const field =
      quoted !== undefined &&
      fields.find(
        ([name, value]) => name === quoted || (quoted === "" ? !value : value.includes(quoted)),
      )
    if (field) return new MedusaError(INVALID_DATA, `${field[0]}: ${why}`)
  }
  const missing = /^Value for (\w+\.\w+) is required/.exec(message)?.[1]
  if (missing) return new MedusaError(INVALID_DATA, `${missing}: Is required.`)
  if (type === INVALID_ARGUMENT) return new MedusaError(INVALID_DATA, message)
}
