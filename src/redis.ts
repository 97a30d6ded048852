import { Redis } from "ioredis"
import { unavailable } from "#contract/errors"
import { environment } from "./environment"

const { REDIS_URL: redisUrl } = environment

const TIMEOUT_MS = 2000

/** For the limits and the health check, which must not wait for a Redis that is away. */
export const redis = redisUrl
  ? new Redis(redisUrl, { enableOfflineQueue: false, commandTimeout: TIMEOUT_MS })
  : undefined

export const REDIS_IS_AWAY = unavailable(
  "redis_down",
  /* i18n */ "The shop can't save anything just now: Redis doesn't answer. Try again in a moment.",
)

export async function redisIsAway(): Promise<boolean> {
  return Boolean(redis) && !(await redis?.ping().catch(() => false))
}

// Medusa's own connections report it when Redis is away.
redis?.on("error", () => undefined)
