import type { CreateOrderShippingMethodDTO } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"
import { createStep, StepResponse } from "@medusajs/framework/workflows-sdk"

/** For a draft from the dashboard, which may have no shipping method to carry the charge. */
export const addDeliveryStep = createStep(
  "add-delivery",
  async (methods: CreateOrderShippingMethodDTO[], { container }) => {
    if (methods.length === 0) return new StepResponse(undefined, [])
    const made = await container.resolve(Modules.ORDER).createOrderShippingMethods(methods)
    return new StepResponse(
      undefined,
      made.map(({ id }) => id),
    )
  },
  async (ids, { container }) => {
    if (ids?.length) await container.resolve(Modules.ORDER).deleteOrderShippingMethods(ids)
  },
)
