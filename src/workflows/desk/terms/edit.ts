import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { addOrderLineItemsWorkflow } from "@medusajs/medusa/core-flows"
import type { OrderEdit } from "#contract/desk"
import { discountActions } from "../../../modules/chat-checkout/desk/discount"
import { detailsUpdate, lineActions } from "../../../modules/chat-checkout/desk/edit"
import type { TermLine } from "../../../modules/chat-checkout/desk/terms"
import { deliveryFor } from "../../../modules/chat-checkout/draft"
import type { OrderRecord } from "../../../modules/chat-checkout/records"
import { announce, changeOrder, markTicket } from "../change-order"
import { askForBalance } from "../money/ask-for-balance"
import { holdStock } from "../stock"
import { planEdit, type EditPlan } from "./plan-edit"

/** Medusa has one chain of workflows for drafts and another for orders, and neither takes a discount. */
export async function editOrder(
  container: MedusaContainer,
  order: OrderRecord,
  by: string,
  edit: OrderEdit,
): Promise<void> {
  const plan = await planEdit(container, order, edit)
  if (!plan) return
  const { id } = order
  const { before, after } = plan
  const lines = await addLines(container, id, plan)
  if (!order.is_draft_order) await holdStock(container, lines)
  if (after.pickup !== before.pickup || after.delivery_charge !== before.delivery_charge) {
    await setDelivery(container, order, plan)
  }
  await container.resolve(Modules.ORDER).updateOrders(id, detailsUpdate(order, after.customer))
  await changeOrder(container, {
    order_id: id,
    change_type: "edit",
    description: plan.description,
    created_by: by,
    actions: [
      ...lineActions(before.lines, lines),
      ...discountActions(plan.lineDiscount, after.discount_label, lines),
    ],
  })
  await askForBalance(container, id)
  await announce(container, OrderWorkflowEvents.UPDATED, { id })
}

/** Gives every line with its id in Medusa, and those that go with a quantity of 0. */
async function addLines(
  container: MedusaContainer,
  order_id: string,
  { before, after, added: items }: EditPlan,
): Promise<TermLine[]> {
  const { result: made } =
    items.length > 0
      ? await addOrderLineItemsWorkflow(container).run({ input: { order_id, items } })
      : { result: [] }
  const idOf = (id: string): string => made.find((line) => line.variant_id === id)?.id ?? id
  const gone = before.lines.filter(({ id }) => !after.lines.some((line) => line.id === id))
  return [
    ...gone.map((line) => ({ ...line, quantity: 0 })),
    ...after.lines.map((line) => ({ ...line, id: idOf(line.id) })),
  ]
}

async function setDelivery(
  container: MedusaContainer,
  { id, shipping_methods: methods }: OrderRecord,
  { after: { pickup, delivery_charge: charge } }: EditPlan,
): Promise<void> {
  const orders = container.resolve(Modules.ORDER)
  await markTicket(container, { id, pickup })
  // A draft from the dashboard may have no shipping method to carry the charge.
  if (methods.length === 0) {
    await orders.createOrderShippingMethods([{ order_id: id, ...deliveryFor(pickup, charge) }])
  } else {
    await orders.updateOrderShippingMethods(
      methods.map((method, n) => ({ id: method.id, ...deliveryFor(pickup, n ? 0 : charge) })),
    )
  }
}
