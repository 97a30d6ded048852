import type {
  AuthenticatedMedusaRequest,
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
} from "@medusajs/framework/http"

type AnyBody = Record<string, unknown> | undefined

/** A request as a guard meets it. Only one that runs after a validator may name its `Body`. */
export type GuardedRequest<Body = AnyBody> = AuthenticatedMedusaRequest<Body>

export type Check<Body = AnyBody> = (
  req: GuardedRequest<Body>,
  res: MedusaResponse,
) => Promise<void> | void

export type Guard = (
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
) => Promise<void>

/** Lets the request go on unless the check throws or answers it. */
export function guard<Body = AnyBody>(check: Check<Body>): Guard {
  return async (req, res, next) => {
    await check(req as GuardedRequest<Body>, res)
    if (!res.headersSent) next()
  }
}

export function isRead({ method }: { method: string }): boolean {
  return method === "GET" || method === "HEAD"
}

/** The signed-in user, key or customer, whichever this API knows. Nobody, for a visitor. */
export function actorIdOf(req: Partial<Pick<GuardedRequest, "auth_context">>): string | undefined {
  return req.auth_context?.actor_id || undefined
}
