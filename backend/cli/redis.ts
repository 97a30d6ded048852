import { Failure } from "#setup/progress"

/** Medusa would wait for it without end, and without a word. */
export async function requireRedis(url: string): Promise<void> {
  const { Redis } = await import("ioredis")
  const redis = new Redis(url, { lazyConnect: true, retryStrategy: null, connectTimeout: 5000 })
  let cause: Error | undefined
  redis.on("error", (error: Error) => (cause ??= error))
  await redis
    .connect()
    .then(() => redis.quit())
    .catch((error: Error) => {
      redis.disconnect()
      throw new Failure(`REDIS_URL can't be reached: ${(cause ?? error).message}.`)
    })
}
