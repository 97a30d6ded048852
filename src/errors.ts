import { MedusaError } from "@medusajs/framework/utils"
import { z } from "@medusajs/framework/zod"
import type { FieldIssue, FieldPath } from "#contract/errors"

// Each of these ends the work, with a message for whoever asked for it.

const { FORBIDDEN, INVALID_DATA, NOT_ALLOWED, NOT_FOUND, UNAUTHORIZED } = MedusaError.Types

/** The request itself is at fault, or its file. */
export function invalid(message: string): never {
  throw new MedusaError(INVALID_DATA, message)
}

/** Names the first three in its message, and carries all of them to the answer's `issues`. */
export function fieldsError(fieldIssues: FieldIssue[], message?: string): MedusaError {
  message ??= fieldIssues.slice(0, 3).map(describeIssue).join(" ")
  // Medusa would take a property called `issues` for zod's, and word the message itself.
  return Object.assign(new MedusaError(INVALID_DATA, message), { fieldIssues })
}

export function fieldIssuesOf(error: Error & { fieldIssues?: FieldIssue[] }): FieldIssue[] {
  return error.fieldIssues ?? []
}

export function describeIssue({ path, message }: Omit<FieldIssue, "code">): string {
  return path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message
}

export function invalidField(path: FieldPath, message: string): never {
  throw fieldsError([{ path, code: "custom", message }])
}

/** The shop's state is against it. A 400, which the desk and the price sheets answer as a 409. */
export function notAllowed(message: string, code?: string): never {
  throw new MedusaError(NOT_ALLOWED, message, code)
}

export function notFound(message: string): never {
  throw new MedusaError(NOT_FOUND, message)
}

export function unauthorized(message = "Unauthorized"): never {
  throw new MedusaError(UNAUTHORIZED, message)
}

export function forbidden(message: string, code?: string): never {
  throw new MedusaError(FORBIDDEN, message, code)
}
