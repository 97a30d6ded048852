import { ORDERS_LOCK } from "../../workflows/lock"
import { guard } from "./guard"
import { holdLock } from "./hold-lock"

/** Holds the orders' lock from here until the route has answered. Reads don't wait. */
export const takeTurn = guard(async (req, res) => {
  if (req.method !== "GET" && req.method !== "HEAD") await holdLock(req, res, ORDERS_LOCK)
})
