import { REDIS_IS_AWAY, redisIsAway } from "../../redis"
import { guard } from "./guard"

/** Medusa would hold a write until Redis is back, and might make only half of it. */
export const needRedis = guard(async ({ method }, res) => {
  if (method !== "GET" && method !== "HEAD" && (await redisIsAway()))
    res.status(503).json(REDIS_IS_AWAY)
})
