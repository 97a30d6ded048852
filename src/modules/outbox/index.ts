import { Module } from "@medusajs/framework/utils"
import { OutboxService } from "./service"

export type { Job, JobEnd } from "./service"
export { OutboxService }

export const OUTBOX = "outbox"

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [OUTBOX]: OutboxService
  }
}

export default Module(OUTBOX, { service: OutboxService })
