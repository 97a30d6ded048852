import { container } from "@medusajs/framework"
import {
  errorHandler,
  getHttpResponseFromError,
  type AuthenticatedMedusaRequest,
  type MedusaNextFunction,
  type MedusaRequest,
  type MedusaResponse,
} from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import type { Request } from "express"
import { unavailable, type ApiError } from "#contract/errors"
import { logFault, REQUEST_ID } from "#contract/log"
import { DATABASE_IS_AWAY, databaseIsAway } from "../database"
import { cameOfFullDisk, DISK_IS_FULL, diskIsFull } from "../disk"
import { fieldIssuesOf } from "../errors"
import { refusalFor } from "../medusa-patches/bad-input"
import { routeOf } from "../medusa-patches/matched-route"
import { outsideTransaction } from "../medusa-patches/transaction"
import { isMedusas } from "./access/routes"

const STORAGE_FAILED = unavailable(
  "storage_down",
  /* i18n */ "The shop can't save files just now: its storage fails. Try again in a moment.",
)

/** Never the fault's own words, which may quote a statement and its values. */
const FAULT = {
  type: "unknown_error",
  code: "unknown_error",
  message: "An unknown error occurred.",
}

const BAD_PATH = new MedusaError(MedusaError.Types.INVALID_DATA, "The path has a broken % escape.")

const medusasHandler = errorHandler()

/** Medusa's answer to the error, with a `code`, and in a 400 with the fields that are wrong. */
function refuse(error: Error, req: Request, res: MedusaResponse, next: MedusaNextFunction): void {
  const send = res.json.bind(res)
  res.json = (body: unknown) => {
    const { type, code = type, message } = body as ApiError
    const issues = res.statusCode === 400 ? fieldIssuesOf(error) : undefined
    return send({ type, code, message, issues })
  }
  medusasHandler(error, req, res, next)
}

/** Refusals are left to Medusa. A fault names the service that is away, or is logged. */
export async function answerError(
  error: Error,
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  if (error instanceof URIError) {
    return void refuse(BAD_PATH, req as Request, res, next)
  }
  const { statusCode } = getHttpResponseFromError(error)
  if (statusCode < 500 || "issues" in error) return void refuse(error, req as Request, res, next)
  const isFull = cameOfFullDisk(error) || (await diskIsFull())
  // The session is read before a request is given its scope.
  const away = await outsideTransaction(() => databaseIsAway(container))
  const refusal =
    !away &&
    !isFull &&
    isMedusas(routeOf(req)?.name) &&
    (await outsideTransaction(() => refusalFor(req, error)).catch(() => undefined))
  if (refusal) return void refuse(refusal, req as Request, res, next)
  if (!away) logFault(error, { request_id: req.get(REQUEST_ID) })

  if (res.headersSent) res.destroy()
  else if (isFull) res.status(503).json(DISK_IS_FULL)
  else if (away) res.status(503).json(DATABASE_IS_AWAY)
  // Only the S3 client's errors have this field.
  else if ("$metadata" in error) res.status(503).json(STORAGE_FAILED)
  else res.status(500).json(FAULT)
}

export type Route<Body> = (
  req: AuthenticatedMedusaRequest<Body>,
  res: MedusaResponse,
) => Promise<void>

/** Answers what is not allowed with a 409 that says why. Medusa's own replaces the message. */
export function withConflicts<Body>(route: Route<Body>): Route<Body> {
  return async (req, res) => {
    try {
      await route(req, res)
    } catch (error) {
      const { type, code = "conflict", message } = error as MedusaError
      if (type !== MedusaError.Types.NOT_ALLOWED) throw error
      res.status(409).json({ type: MedusaError.Types.CONFLICT, code, message })
    }
  }
}
