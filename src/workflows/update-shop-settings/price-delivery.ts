import { createStep } from "@medusajs/framework/workflows-sdk"
import { updateShippingOptionsWorkflow } from "@medusajs/medusa/core-flows"
import { CURRENCY_CODE } from "#contract/money"
import { findDeliveryOption } from "../../queries/delivery"

/** Medusa's own carts and the dashboard's drafts charge by the shipping option, so it follows. */
export const priceDeliveryStep = createStep(
  "price-delivery",
  async (amount: number | undefined, { container }) => {
    const option = amount === undefined ? undefined : await findDeliveryOption(container)
    if (option) {
      await updateShippingOptionsWorkflow(container).run({
        input: [{ id: option.id, prices: [{ currency_code: CURRENCY_CODE, amount }] }],
      })
    }
  },
)
