// Requests that a schema lets through, or nearly, and that mean nothing to the shop.

/** A value of the schema's type. With `whole`, every optional field is there too. */
function sampleOf(schema, textOf: (name: string) => string, whole = false, name = "") {
  const inner = (each, key = name) => sampleOf(each, textOf, whole, key)
  const choice = schema.anyOf ?? schema.oneOf
  if (choice) return inner(choice[0])
  if (schema.allOf) return Object.assign({}, ...schema.allOf.map((each) => inner(each)))
  if (schema.enum || "const" in schema) return schema.enum?.[0] ?? schema.const
  switch (schema.type) {
    case "object": {
      const fields = Object.entries(schema.properties ?? {})
      const given = fields.filter(([key]) => whole || schema.required?.includes(key))
      return Object.fromEntries(given.map(([key, each]) => [key, inner(each, key)]))
    }
    case "array":
      return schema.items?.$ref ? [] : [inner(schema.items ?? {})]
    case "number":
    case "integer":
      return 1
    case "boolean":
      return true
    default:
      return schema.format === "email" ? "nobody@example.com" : textOf(name)
  }
}

/** The least that a schema takes, and that with each of its fields in turn. */
export function samplesOf(schema, textOf: (name: string) => string): object[] {
  if (!schema) return [{}]
  const [least, whole] = [sampleOf(schema, textOf), sampleOf(schema, textOf, true)]
  const optional = Object.keys(whole).filter((key) => !(key in least))
  return [least, whole, ...optional.map((key) => ({ ...least, [key]: whole[key] }))]
}

export function queryOf(fields: object, prefix = ""): string {
  return Object.entries(fields)
    .map(([key, value]) => {
      const name = prefix ? `${prefix}[${key}]` : key
      return typeof value === "object" && value
        ? queryOf(value, name)
        : `${name}=${encodeURIComponent(value)}`
    })
    .filter(Boolean)
    .join("&")
}

export const BAD_QUERIES = [
  "limit=-1",
  "offset=1e30",
  "q=a%00b",
  "q[a]=b",
  "id=%00",
  "fields=nothing,*nothing,nothing.deeper",
  "fields=,.,*",
  "fields=metadata.a.b,id.a",
  "order=nothing",
  "order=-nothing.deeper",
  "created_at[$gt]=someday",
]

export const BAD_IDS = ["%00", "%E0%A4%A", "x".repeat(300)]

export const BAD_BODIES = [undefined, [], { id: null, name: null, title: {}, items: "x" }]
