import { once } from "node:events"
import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { AcquireLockStepInput } from "@medusajs/medusa/core-flows"
import { withLock, withOrdersLocked } from "../../workflows/lock"
import { answerError } from "../errors"
import { isRead } from "./guard"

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

/**
 * Makes the rest of a write of Medusa's one transaction under the orders' lock, and holds its
 * answer back until that has ended. An export only reads, and goes on after its answer.
 */
export async function holdOrdersLock(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  if (isRead(req) || req.path === "/export") return next()
  const send = res.send.bind(res)
  let answer: unknown
  const fault = await withOrdersLocked(req.scope, async () => {
    answer = await new Promise((answered) => {
      res.send = (body) => {
        answered(body)
        return res
      }
      next()
    })
    if (res.statusCode >= 400) throw REFUSED
  }).catch((error: Error) => error)
  res.send = send
  if (fault && fault !== REFUSED) await answerError(fault, req, res, next)
  else res.send(answer)
}
