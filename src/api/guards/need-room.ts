import { DISK_IS_FULL, diskIsFull } from "../../disk"
import { routeOf } from "../../medusa-patches/matched-route"
import { guard, isRead } from "./guard"

/** These write next to nothing, and an owner must be able to sign in and see what is wrong. */
const STILL_OPEN = /^\/(auth|operator)\/|\/(sign-in|code|quote|backups|attempts\/:key)$/

export const needRoom = guard(async (req, res) => {
  const [, path] = routeOf(req)?.name.split(" ") ?? []
  if (!path || isRead(req) || STILL_OPEN.test(path)) return
  if (await diskIsFull()) res.status(503).json(DISK_IS_FULL)
})
