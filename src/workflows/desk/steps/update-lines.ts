import { Modules } from "@medusajs/framework/utils"
import { createStep } from "@medusajs/framework/workflows-sdk"

export interface LineUpdate {
  id: string
  requires_shipping?: boolean
  metadata?: Record<string, unknown>
}

/** For what changes no total, and is as true after a failed workflow as after one that went well. */
export const updateLinesStep = createStep(
  "update-lines",
  async (updates: LineUpdate[], { container }) => {
    const orders = container.resolve(Modules.ORDER)
    for (const { id, ...update } of updates) await orders.updateOrderLineItems(id, update)
  },
)
