import { container } from "@medusajs/framework"
import {
  errorHandler,
  getHttpResponseFromError,
  type MedusaNextFunction,
  type MedusaRequest,
  type MedusaResponse,
} from "@medusajs/framework/http"
import type { Request } from "express"
import { logFault, REQUEST_ID } from "#contract/log"
import { DATABASE_IS_AWAY, databaseIsAway } from "../database"

const STORAGE_FAILED = {
  type: "unavailable",
  message: "The shop can't save files just now: its storage fails. Try again in a moment.",
}

/** Never the fault's own words, which may quote a statement and its values. */
const FAULT = {
  type: "unknown_error",
  code: "unknown_error",
  message: "An unknown error occurred.",
}

const refuse = errorHandler()

/** Refusals are left to Medusa. A fault names the service that is away, or is logged. */
export async function answerError(
  error: Error,
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  const { statusCode } = getHttpResponseFromError(error)
  if (statusCode < 500 || "issues" in error) return void refuse(error, req as Request, res, next)
  // The session is read before a request is given its scope.
  const away = await databaseIsAway(container)
  if (!away) logFault(error, { request_id: req.get(REQUEST_ID) })

  if (res.headersSent) res.destroy()
  else if (away) res.status(503).json(DATABASE_IS_AWAY)
  // Only the S3 client's errors have this field.
  else if ("$metadata" in error) res.status(503).json(STORAGE_FAILED)
  else res.status(500).json(FAULT)
}
