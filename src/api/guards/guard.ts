import { once } from "node:events"
import type {
  AuthenticatedMedusaRequest,
  MedusaNextFunction,
  MedusaRequest,
  MedusaResponse,
} from "@medusajs/framework/http"
import type { AcquireLockStepInput } from "@medusajs/medusa/core-flows"
import { inTransaction } from "../../medusa-patches/transaction"
import { watchAssistant } from "../../workflows/accounts/assistants"
import { withLock, withOrdersLocked } from "../../workflows/lock"
import { answerError } from "../errors"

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

/** For Medusa's own routes: takes the lock, and lets it go when the request has been answered. */
export function holdLock(
  req: MedusaRequest,
  res: MedusaResponse,
  lock: AcquireLockStepInput,
): Promise<void> {
  return new Promise((taken, failed) => {
    withLock(req.scope, lock, () => {
      taken()
      // If the caller hangs up, `close` comes while the route is still writing, and `finish` never.
      return once(res, "prefinish")
    }).catch(failed)
  })
}

const REFUSED = new Error("The route refused the request.")

/** Runs the rest of a write of Medusa's in a transaction, and holds its answer until that has ended. */
function restWithin(
  transaction: (req: MedusaRequest, work: () => Promise<void>) => Promise<void>,
): Guard {
  return async (req, res, next) => {
    // An export only reads, and goes on after its answer.
    if (isRead(req) || req.path === "/export") return next()
    const send = res.send.bind(res)
    let answer: unknown
    const work = async (): Promise<void> => {
      answer = await new Promise((answered) => {
        res.send = (body) => {
          answered(body)
          return res
        }
        next()
      })
      if (res.statusCode >= 400) throw REFUSED
    }
    const fault = await transaction(req, work).catch((error: Error) => error)
    res.send = send
    if (fault && fault !== REFUSED) await answerError(fault, req, res, next)
    else res.send(answer)
  }
}

export const holdTransaction = restWithin(({ scope }, work) => inTransaction(scope, work))

/** One transaction too, under the orders' lock. */
export const holdOrdersLock = restWithin((req, work) =>
  withOrdersLocked(req.scope, () =>
    watchAssistant(req.scope, actorIdOf(req as GuardedRequest), work),
  ),
)
