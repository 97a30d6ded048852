import type { NextFunction, Request, Response } from "express"
import { refuse } from "./errors"

/** Medusa parses a query of any size before it checks anything. */
const MAX_ADDRESS_LENGTH = 8192
const MAX_FORM_BYTES = 100_000

/** Refuses an address that another server could read as a different path than this one does. */
export function checkAddress(req: Request, res: Response, next: NextFunction): void {
  if (req.url.length > MAX_ADDRESS_LENGTH) return refuse(res, 414, "The address is too long.")
  if (!isPlainPath(req.url)) return refuse(res, 400, "The address is not valid.")
  next()
}

function isPlainPath(address: string): boolean {
  const [path = ""] = address.split("?", 1)
  try {
    return /^\/[^#]*$/.test(path) && !/[\\\0]|\/\.\.?(\/|$)/.test(decodeURIComponent(path))
  } catch {
    return false
  }
}

/** An action reads its whole form into memory. */
export function limitForm(req: Request, res: Response, next: NextFunction): void {
  if (req.get("Transfer-Encoding")) return refuse(res, 411, "The form must state its length.")
  const length = Number(req.get("Content-Length") ?? 0)
  if (length > MAX_FORM_BYTES) return refuse(res, 413, "The form is too large.")
  next()
}
