import { container } from "@medusajs/framework"
import {
  errorHandler,
  getHttpResponseFromError,
  type MedusaNextFunction,
  type MedusaRequest,
  type MedusaResponse,
} from "@medusajs/framework/http"
import { MedusaError } from "@medusajs/framework/utils"
import type { Request } from "express"
import { logFault, REQUEST_ID } from "#contract/log"
import { DATABASE_IS_AWAY, databaseIsAway } from "../database"
import { cameOfFullDisk, DISK_IS_FULL, diskIsFull } from "../disk"
import { refusalFor } from "../medusa-patches/bad-input"
import { routeOf } from "../medusa-patches/matched-route"
import { outsideTransaction } from "../medusa-patches/transaction"
import { isMedusas } from "./access/routes"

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

const BAD_PATH = new MedusaError(MedusaError.Types.INVALID_DATA, "The path has a broken % escape.")

const refuse = errorHandler()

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
