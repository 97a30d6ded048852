import { Modules } from "@medusajs/framework/utils"
import {
  createStep,
  createWorkflow,
  StepResponse,
  transform,
  when,
  WorkflowResponse,
} from "@medusajs/framework/workflows-sdk"
import { createOrdersStep, updateOrderTaxLinesWorkflow } from "@medusajs/medusa/core-flows"
import type { Draft } from "../../modules/chat-checkout/draft"
import { readLineDetails } from "../../queries/line-details"

const fillInDraftStep = createStep("fill-in-draft", async (draft: Draft, { container }) => {
  const variantIds = draft.items.map(({ variant_id }) => variant_id)
  const [details, customer, [region]] = await Promise.all([
    readLineDetails(container, variantIds),
    draft.customer_id
      ? container.resolve(Modules.CUSTOMER).retrieveCustomer(draft.customer_id)
      : null,
    container.resolve(Modules.REGION).listRegions({ id: draft.region_id }),
  ])
  const items = draft.items.map((item) => ({ ...details.get(item.variant_id), ...item }))
  return new StepResponse({
    orders: [{ ...draft, items, email: customer?.email }],
    taxed: Boolean(region?.automatic_taxes),
  })
})

/**
 * Stores a draft whose prices and stock were just quoted. Medusa's `createOrderWorkflow` takes twice
 * as long to check them again, and applies automatic promotions, which no quote shows.
 */
export const createDraftWorkflow = createWorkflow("create-draft", (draft: Draft) => {
  const filled = fillInDraftStep(draft)
  const order = transform(createOrdersStep(filled.orders), ([created]) => created!)
  when("region-has-taxes", filled, ({ taxed }) => taxed).then(() => {
    updateOrderTaxLinesWorkflow.runAsStep({ input: { order_id: order.id } })
  })
  return new WorkflowResponse(order)
})
