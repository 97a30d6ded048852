import { logFault, REQUEST_ID } from "#contract/log"
import type { NextFunction, Request, Response } from "express"
import { STATUS_CODES, type ServerResponse } from "node:http"
import { statusOf } from "~/lib/api"

/** Answers in Medusa's error form, so that a client reads every refusal the same way. */
export function refuse(res: ServerResponse, status: number, message: string): void {
  const type = status >= 500 ? "unexpected_state" : status === 404 ? "not_found" : "invalid_data"
  res.writeHead(status, { "Content-Type": "application/json", "Cache-Control": "no-store" })
  res.end(JSON.stringify({ type, code: type, message, issues: status === 400 ? [] : undefined }))
}

export class UnavailableError extends Error {
  readonly status = 503
}

export class BusyError extends UnavailableError {
  override readonly message = /* i18n */ "The shop is very busy. Try again in a moment."
}

export function answerError(error: unknown, req: Request, res: Response, next: NextFunction): void {
  if (res.headersSent) return next(error)
  const status = statusOf(error) ?? 500
  if (status === 500) logFault(error, { request_id: req.get(REQUEST_ID) })
  res.removeHeader("Content-Encoding")
  if (error instanceof BusyError) return refuse(res.set("Retry-After", "1"), status, error.message)
  refuse(res, status, STATUS_CODES[status] ?? "Error")
}
