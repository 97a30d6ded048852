import {
  WorkflowManager,
  WorkflowScheduler,
  type WorkflowDefinition,
} from "@medusajs/framework/orchestration"
import { logFault } from "#contract/log"
import { redis } from "../redis"

/** Medusa gives Redis its jobs' schedules only at a start, so a Redis that restarts empty has none. */
export function rescheduleJobsOnReconnect(): void {
  if (redis?.status === "ready") redis.on("ready", scheduleJobs)
  else redis?.once("ready", () => redis?.on("ready", scheduleJobs))
}

function scheduleJobs(): void {
  const manager = WorkflowManager as { getWorkflows: () => Map<string, WorkflowDefinition> }
  for (const workflow of manager.getWorkflows().values()) {
    if (!workflow.options.schedule) continue
    new WorkflowScheduler().scheduleWorkflow(workflow).catch(logFault)
  }
}
