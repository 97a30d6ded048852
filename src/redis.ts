import {
  WorkflowManager,
  WorkflowScheduler,
  type WorkflowDefinition,
} from "@medusajs/framework/orchestration"
import { Redis } from "ioredis"
import { logFault } from "#contract/log"
import { environment } from "./environment"

const { REDIS_URL: redisUrl } = environment

const PATIENCE_MS = 2000

/** For the limits and the health check, which must not wait for a Redis that is away. */
export const redis = redisUrl
  ? new Redis(redisUrl, { enableOfflineQueue: false, commandTimeout: PATIENCE_MS })
  : undefined

export const REDIS_IS_AWAY = {
  type: "unavailable",
  message: "The shop can't save anything just now: Redis doesn't answer. Try again in a moment.",
}

export async function redisIsAway(): Promise<boolean> {
  return Boolean(redis) && !(await redis?.ping().catch(() => false))
}

// Medusa's own connections report it when Redis is away.
redis?.on("error", () => undefined)

/** Medusa hands its schedules to Redis only at a start, and one that comes back empty has none. */
function scheduleJobsAgain(): void {
  const manager = WorkflowManager as { getWorkflows: () => Map<string, WorkflowDefinition> }
  for (const workflow of manager.getWorkflows().values()) {
    if (!workflow.options.schedule) continue
    new WorkflowScheduler().scheduleWorkflow(workflow).catch(logFault)
  }
}

redis?.once("ready", () => redis.on("ready", scheduleJobsAgain))
