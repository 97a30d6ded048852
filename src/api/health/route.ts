import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import { DATABASE_IS_AWAY, databaseIsAway } from "../../database"
import { DISK_IS_FULL, diskIsFull } from "../../disk"
import { REDIS_IS_AWAY, redisIsAway } from "../../redis"

/** Medusa's own answers 200 with the database gone, when no order can be taken. */
export async function GET(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  res.set("Cache-Control", "no-store")
  if (await diskIsFull()) res.status(503).json(DISK_IS_FULL)
  else if (await databaseIsAway(req.scope)) res.status(503).json(DATABASE_IS_AWAY)
  else if (await redisIsAway()) res.status(503).json(REDIS_IS_AWAY)
  else res.send("OK")
}
