import type { MedusaRequestHandler } from "@medusajs/framework/http"
import { z } from "@medusajs/framework/zod"
import { invalid } from "../refusals"

// Medusa's own validators reword a schema's messages, and call a quantity of 1.5 "required".
export function parse<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input, {
    error: (issue) => (issue.input === undefined ? "Is required." : undefined),
  })
  if (result.success) return result.data
  const causes = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) =>
      path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
    )
  invalid(causes.join(" "))
}

/** Marks a middleware with what it reads, from which the OpenAPI document is made. */
export function taking<Handler extends object>(
  takes: { body: z.ZodType } | { query: z.ZodType } | { file: string },
  handler: Handler,
): Handler {
  return Object.assign(handler, { takes })
}

export function validBody(schema: z.ZodType): MedusaRequestHandler {
  return taking<MedusaRequestHandler>({ body: schema }, (req, _res, next) => {
    req.validatedBody = parse(schema, req.body ?? {})
    next()
  })
}

export function validQuery(schema: z.ZodType<Record<string, unknown>>): MedusaRequestHandler {
  return taking<MedusaRequestHandler>({ query: schema }, (req, _res, next) => {
    req.validatedQuery = parse(schema, req.query)
    next()
  })
}
