import { once } from "node:events"
import type { MedusaResponse } from "@medusajs/framework/http"
import type { AcquireLockStepInput } from "@medusajs/medusa/core-flows"
import { withLock } from "../../workflows/lock"
import type { GuardedRequest } from "./guard"

/** For Medusa's own routes: takes the lock, and lets it go when the request has been answered. */
export function holdLock(
  req: GuardedRequest,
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
