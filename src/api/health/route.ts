import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { setTimeout } from "node:timers/promises"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { REDIS_IS_AWAY, redisIsAway } from "../../redis"

const PATIENCE_MS = 2000

/** Medusa's own answers 200 with the database gone, when no order can be taken. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  const writable = req.scope
    .resolve(ContainerRegistrationKeys.PG_CONNECTION)
    .raw<{ rows: { transaction_read_only: string }[] }>("show transaction_read_only")
    .then(({ rows }) => rows[0]?.transaction_read_only === "off")
    .catch(() => false)
  res.set("Cache-Control", "no-store")
  if (!(await Promise.race([writable, setTimeout(PATIENCE_MS, false)]))) {
    res.status(503).json({ type: "unavailable", message: "The database takes no writes." })
  } else if (await redisIsAway()) res.status(503).json(REDIS_IS_AWAY)
  else res.send("OK")
}
