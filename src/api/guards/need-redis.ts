import { REDIS_IS_AWAY, redisIsAway } from "../../redis"
import { guard, isRead } from "./guard"

/** Medusa would hold a write until Redis is back, and might make only half of it. */
export const needRedis = guard(async (req, res) => {
  if (!isRead(req) && (await redisIsAway())) res.status(503).json(REDIS_IS_AWAY)
})
