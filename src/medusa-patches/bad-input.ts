// Medusa hands much of its input on unchecked, and what then fails is a 500. Looking into it only
// after a failure costs a good request nothing. `bad-input.slow.test.ts` sends every route such input.
import type { MedusaRequest } from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import { fieldsError } from "../errors"
import { describeUnknown } from "../queries/unknown-id"
import { routeOf } from "./matched-route"

type Field = [name: string, value: string]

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

/** The refusal that a route of Medusa's should have given in place of this fault, if any. */
export async function refusalFor(
  req: MedusaRequest,
  { message = "", type }: { message?: string; type?: string },
): Promise<MedusaError | undefined> {
  const fields = fieldsOf(req)
  for (const [name, id] of fields) {
    const unknown = await describeUnknown(req.scope, name, { id })
    if (unknown) return new MedusaError(NOT_FOUND, unknown)
  }
  for (const [fault, why] of QUOTING_FAULTS) {
    const quoted = fault.exec(message)?.[1]
    const field =
      quoted !== undefined &&
      fields.find(
        ([name, value]) => name === quoted || (quoted === "" ? !value : value.includes(quoted)),
      )
    if (field) return fieldsError([{ path: [field[0]], code: "invalid_value", message: why }])
  }
  const missing = /^Value for (\w+\.\w+) is required/.exec(message)?.[1]
  if (missing) return new MedusaError(INVALID_DATA, `${missing}: Is required.`)
  if (type === INVALID_ARGUMENT) return new MedusaError(INVALID_DATA, message)
}
