import { z } from "@medusajs/framework/zod"
import type { FieldPath } from "#contract/errors"
import {
  MAX_LIST_LENGTH,
  MAX_METADATA_LENGTH,
  MAX_OFFSET,
  MAX_SEARCH_LENGTH,
  MAX_STORE_PAGE_SIZE,
} from "#contract/limits"
import { numeric, text, wholeNumber } from "#contract/schemas/fields"
import { invalid, invalidField, notFound } from "../../errors"
import { routeOf } from "../../medusa-patches/matched-route"
import { describeUnknown } from "../../queries/unknown-id"
import { isMedusas } from "../access/routes"
import { parse } from "../validation"
import { findProblem, unstorable } from "./field-limits"
import { guard, isRead } from "./guard"
import { limitWrites } from "./limits"

const upTo = (most: number): z.ZodType => numeric(wholeNumber(0, most)).optional()

const adminQuery = z.object({
  limit: upTo(MAX_OFFSET),
  offset: upTo(MAX_OFFSET),
  // Medusa would take such a path for the id that the route is asked about.
  fields: z
    .unknown()
    .refine((fields) => !/(?<![\w.])id\./.test(String(fields)), "An id has no fields.")
    .optional(),
})

const storeQuery = adminQuery.extend({
  limit: upTo(MAX_STORE_PAGE_SIZE),
  q: text(MAX_SEARCH_LENGTH).optional(),
  with_deleted: z.never("What was deleted is not public.").optional(),
})

const namedLocation = z.object({ name: z.string("Must be text.") })

/** The last name in a route's path, as `variants` in `/admin/products/:id/variants/batch`. */
function subjectOf(route: string): string {
  return route.split("/").findLast((part) => !part.startsWith(":") && part !== "batch") ?? ""
}

function refuseUnstorable(value: unknown, path: string[] = []): void {
  const message = typeof value === "string" && unstorable(path.join() + value)
  if (message) invalidField(path, message)
  if (typeof value !== "object" || !value) return
  for (const [key, inner] of Object.entries(value)) refuseUnstorable(inner, [...path, key])
}

/** Medusa's validators check a field's type, and little else. */
export const checkMedusasInput = guard(async (req, res) => {
  const route = routeOf(req)?.name
  if (!route || !isMedusas(route)) return
  const isStaff = route.includes(" /admin/") && !route.endsWith("/invites/accept")
  refuseUnstorable(req.query)
  parse(isStaff ? adminQuery : storeQuery, req.query)

  const body: object = req.body ?? {}
  if (!isStaff && Array.isArray(body) && body.length > MAX_LIST_LENGTH) {
    invalid(`The body may have at most ${MAX_LIST_LENGTH} entries.`)
  }
  // Medusa's validator trims a location's name before it knows that there is one.
  if (route === "POST /admin/stock-locations") parse(namedLocation, body)
  if (route === "POST /admin/stock-locations/:id") parse(namedLocation.partial(), body)
  const problem = findProblem(body, { subject: subjectOf(route), isStaff })
  if (problem) invalidField(problem.path, problem.message)
  if (route.includes(" /store/") && !isRead(req)) await limitWrites(req, res)
})

/** The column that ties a record to the one whose `:id` begins its path. */
const PARENTS: Partial<Record<string, string>> = {
  addresses: "customer_id",
  images: "product_id",
  variants: "product_id",
}

/** Many of Medusa's writes answer 200 for a record that isn't there, and change nothing. */
export const requireNamedRecords = guard(async (req) => {
  const { name = "", params = {} } = routeOf(req) ?? {}
  if (!name.startsWith("POST /admin/") || !isMedusas(name)) return
  for (const [, subject = "", param = ""] of name.matchAll(/([^/]+)\/:(\w+)/g)) {
    const parent = PARENTS[subject]
    const filters = { id: params[param] ?? "", ...(parent && { [parent]: params.id }) }
    const unknown = await describeUnknown(req.scope, subject, filters)
    if (unknown) notFound(unknown)
  }
})

/** Medusa merges new metadata into the old, so small writes could add up to any size. */
export function requireRoomFor(field: FieldPath, stored: unknown, given: unknown): void {
  const size = (...parts: unknown[]): number =>
    JSON.stringify(Object.assign({}, ...parts) as object).length
  if (size(stored, given) <= Math.max(MAX_METADATA_LENGTH, size(stored))) return
  invalidField(
    field,
    `Must be at most ${MAX_METADATA_LENGTH} characters as JSON, with what it holds already.`,
  )
}
