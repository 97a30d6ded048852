import type { MedusaContainer, UpdateOrderDTO } from "@medusajs/framework/types"
import { OrderWorkflowEvents } from "@medusajs/framework/utils"
import { createWorkflow, transform, when } from "@medusajs/framework/workflows-sdk"
import {
  addOrderLineItemsWorkflow,
  emitEventStep,
  updateOrderShippingMethodsStep,
  updateOrdersStep,
} from "@medusajs/medusa/core-flows"
import type { OrderEdit } from "#contract/desk"
import { discountActions } from "../../../modules/chat-checkout/desk/discount"
import { detailsUpdate, lineActions } from "../../../modules/chat-checkout/desk/edit"
import { deliveryFor } from "../../../modules/chat-checkout/draft"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { changeOrderWorkflow } from "../change-order"
import { holdStockWorkflow } from "../hold-stock"
import { askForBalanceWorkflow } from "../money/ask-for-balance"
import { addDeliveryStep } from "../steps/add-delivery"
import { clearWayStep } from "../steps/clear-way"
import { markTicketStep } from "../steps/mark-ticket"
import { planEdit, type EditPlan } from "./plan-edit"

type Delivery = ReturnType<typeof deliveryFor>

interface Input {
  order_id: string
  by: string
  plan: EditPlan
  holdsStock: boolean
  details: UpdateOrderDTO
  deliveries: { update: (Delivery & { id: string })[]; create: (Delivery & { order_id: string })[] }
}

// Medusa has one chain of workflows for drafts and another for orders, and neither takes a discount.
const editOrderWorkflow = createWorkflow("edit-order", (input: Input) => {
  const { order_id, plan } = input
  clearWayStep({ order_id })
  const made = when("lines-are-added", plan, ({ added }) => added.length > 0).then(() =>
    addOrderLineItemsWorkflow.runAsStep({ input: { order_id, items: plan.added } }),
  )
  const lines = transform({ plan, made }, ({ plan: { before, after }, made }) => {
    const idOf = (id: string): string => made?.find((line) => line.variant_id === id)?.id ?? id
    const gone = before.lines.filter(({ id }) => !after.lines.some((line) => line.id === id))
    return [
      ...gone.map((line) => ({ ...line, quantity: 0 })),
      ...after.lines.map((line) => ({ ...line, id: idOf(line.id) })),
    ]
  })
  when("order-holds-stock", input, ({ holdsStock }) => holdsStock).then(() => {
    holdStockWorkflow.runAsStep({ input: { lines } })
  })
  updateOrderShippingMethodsStep(input.deliveries.update)
  addDeliveryStep(input.deliveries.create)
  updateOrdersStep({ selector: { id: order_id }, update: input.details })
  markTicketStep({ id: order_id, pickup: plan.after.pickup })
  changeOrderWorkflow.runAsStep({
    input: transform({ input, lines }, ({ input: { order_id, by, plan }, lines }) => ({
      order_id,
      change_type: "edit" as const,
      description: plan.description,
      created_by: by,
      actions: [
        ...lineActions(plan.before.lines, lines),
        ...discountActions(plan.lineDiscount, plan.after.discount_label, lines),
      ],
    })),
  })
  emitEventStep({ eventName: OrderWorkflowEvents.UPDATED, data: { id: order_id } })
})

export async function editOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  edit: OrderEdit,
): Promise<void> {
  const plan = await planEdit(container, order, edit)
  if (!plan) return
  const { id: order_id, shipping_methods: methods } = order
  const { pickup, delivery_charge: charge, customer } = plan.after
  const moved = pickup !== plan.before.pickup || charge !== plan.before.delivery_charge
  const deliveries = {
    update: moved
      ? methods.map(({ id }, n) => ({ id, ...deliveryFor(pickup, n ? 0 : charge) }))
      : [],
    create: moved && methods.length === 0 ? [{ order_id, ...deliveryFor(pickup, charge) }] : [],
  }
  const details = detailsUpdate(order, customer)
  const input = { order_id, by, plan, holdsStock: !order.is_draft_order, details, deliveries }
  await editOrderWorkflow(container).run({ input })
  await askForBalanceWorkflow(container).run({ input: { order_id } })
}
