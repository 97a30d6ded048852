import { once } from "node:events"
import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { AcquireLockStepInput } from "@medusajs/medusa/core-flows"
import { ORDERS_LOCK, withLock } from "../../workflows/lock"
import { guard, isRead } from "./guard"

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

/** Holds the orders' lock from here until the route has answered. Reads don't wait. */
export const holdOrdersLock = guard(async (req, res) => {
  if (!isRead(req)) await holdLock(req, res, ORDERS_LOCK)
})
