import type { MedusaRequestHandler, MiddlewareRoute } from "@medusajs/framework/http"
import type { z } from "@medusajs/framework/zod"
import type { FieldPath } from "#contract/errors"
import { fieldsError } from "../errors"

/** Medusa runs these after its own validator. An entry without a method would run before it. */
export function on(
  method: "GET" | "POST" | "DELETE",
  matcher: string,
  ...middlewares: NonNullable<MiddlewareRoute["middlewares"]>
): MiddlewareRoute {
  return { matcher, methods: [method], middlewares }
}

// Medusa's own validators reword a schema's messages, and call a quantity of 1.5 "required".
export function parse<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input, {
    error: (issue) => (issue.input === undefined ? "Is required." : undefined),
  })
  if (result.success) return result.data
  throw fieldsError(
    result.error.issues.map(({ path, code, message }) => ({
      path: path as FieldPath,
      code,
      message,
    })),
  )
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
