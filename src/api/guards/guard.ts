import type {
  AuthenticatedMedusaRequest,
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
} from "@medusajs/framework/http"

/** A request as a guard meets it: its body is not validated yet. */
export type GuardedRequest = AuthenticatedMedusaRequest<Record<string, unknown> | undefined>

type Check = (req: GuardedRequest, res: MedusaResponse) => Promise<void> | void

export type Guard = (
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
) => Promise<void>

/** Lets the request go on unless the check throws or answers it. */
export function guard(check: Check): Guard {
  return async (req, res, next) => {
    await check(req as GuardedRequest, res)
    if (!res.headersSent) next()
  }
}
