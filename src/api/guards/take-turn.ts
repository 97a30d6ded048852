import type { MedusaNextFunction, MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { once } from "node:events"
import { withOrdersLocked } from "../../workflows/lock"

/** Holds the orders' lock from here until the route has answered. Reads don't wait. */
export async function takeTurn(
  req: MedusaRequest,
  res: MedusaResponse,
  next: MedusaNextFunction,
): Promise<void> {
  if (req.method === "GET" || req.method === "HEAD") return next()
  await withOrdersLocked(req.scope, () => {
    // If the caller hangs up, `close` comes while the route is still writing, and `finish` never.
    const answered = once(res, "prefinish")
    next()
    return answered
  })
}
