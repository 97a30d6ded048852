import type { CreateOrderLineItemDTO, MedusaContainer } from "@medusajs/framework/types"
import { Modules, OrderWorkflowEvents } from "@medusajs/framework/utils"
import { addOrderLineItemsWorkflow } from "@medusajs/medusa/core-flows"
import type { OrderEdit } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { checkDiscount, discountActions } from "../../domain/orders/discount"
import { deliveryFor, itemsFor } from "../../domain/orders/draft"
import {
  describeEdit,
  detailsUpdate,
  editableOrderOf,
  lineActions,
  revisionOf,
  splitLines,
  STALE,
  type EditableLine,
  type EditableOrder,
} from "../../domain/orders/edit"
import {
  appliedTo,
  offGoods,
  onStoredLines,
  promotionsOf,
  type AppliedPromotion,
  type OrderPromotion,
} from "../../domain/orders/promotions"
import { sumOf, type OrderRecord } from "../../domain/orders/records"
import { requireStatus } from "../../domain/orders/steps"
import { toChatOrder } from "../../domain/orders/view"
import { quantityIncreases } from "../../domain/stock/shortage"
import { invalid, invalidField, notAllowed } from "../../errors"
import { findOrderExtension } from "../../queries/orders/order"
import { readEditPromotions } from "../../queries/orders/promotions"
import { requireAvailable } from "../../queries/orders/quote"
import { reserveStock } from "../stock/stock"
import { changeOrder, emitEvent, updateOrderExtension } from "./change-order"
import { requestBalance } from "./payments"
import { replacePromotions } from "./promotions"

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
  if (!order.is_draft_order) await reserveStock(container, lines)
  if (after.pickup !== before.pickup || after.delivery_charge !== before.delivery_charge) {
    await setDelivery(container, order, plan)
  }
  await container.resolve(Modules.ORDER).updateOrders(id, detailsUpdate(order, after.customer))
  const { applied, kept } = plan.promotions
  if (kept) await replacePromotions(container, order, kept, applied)
  await changeOrder(container, {
    order_id: id,
    change_type: "edit",
    description: plan.description,
    created_by: by,
    actions: [
      ...lineActions(before.lines, lines),
      ...discountActions(
        plan.lineDiscount,
        after.discount_label,
        lines,
        onStoredLines(applied, lines),
      ),
    ],
  })
  await requestBalance(container, id)
  await emitEvent(container, OrderWorkflowEvents.UPDATED, { id })
}

/** Gives every line with its id in Medusa, and those that go with a quantity of 0. */
async function addLines(
  container: MedusaContainer,
  order_id: string,
  { before, after, added: items }: EditPlan,
): Promise<EditableLine[]> {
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
  await updateOrderExtension(container, { id, pickup })
  // A draft from the dashboard may have no shipping method to carry the charge.
  if (methods.length === 0) {
    await orders.createOrderShippingMethods([{ order_id: id, ...deliveryFor(pickup, charge) }])
  } else {
    await orders.updateOrderShippingMethods(
      methods.map((method, n) => ({ id: method.id, ...deliveryFor(pickup, n ? 0 : charge) })),
    )
  }
}

interface EditPlan {
  before: EditableOrder
  /** A line that is added has its variant's id for an id. */
  after: EditableOrder
  added: CreateOrderLineItemDTO[]
  /** The part of the discount that staff gave and that lies on the lines: no credit, and no promotion. */
  lineDiscount: number
  /** `kept` is there if they were worked out again. */
  promotions: { applied: AppliedPromotion[]; kept?: OrderPromotion[] }
  description: string
}

/** Nothing if the order already is as the edit wants it, as it is when an edit is sent twice. */
async function planEdit(
  container: MedusaContainer,
  order: OrderRecord,
  { key, revision, items, code, promotions: keepsPromotions = true, ...changes }: OrderEdit,
): Promise<EditPlan | undefined> {
  const extension = await findOrderExtension(container, order.id)
  const [view, own] = [toChatOrder(order, extension), promotionsOf(extension)]
  const before = editableOrderOf(order, view, own)
  const { kept, added: wanted } = splitLines(before.lines, items)
  const delivery_charge = changes.pickup && !before.pickup ? 0 : before.delivery_charge
  const rest = { ...before, delivery_charge, ...changes, lines: kept }
  const ownCode = own.find(({ is_automatic }) => !is_automatic)?.code ?? ""
  const isRecoded = keepsPromotions
    ? code !== undefined && (code ?? "").toLowerCase() !== ownCode.toLowerCase()
    : own.length > 0
  if (wanted.length === 0 && !isRecoded && !describeEdit(before, rest)) return undefined

  requireStatus(view.status, ["new", "confirmed"])
  if (revision !== revisionOf(order, view)) notAllowed(STALE)
  const rises = quantityIncreases(before.lines, [...kept, ...wanted], view.status === "confirmed")
  const last = Math.max(...order.items.map((line) => line.line_item_metadata?.position ?? 0), -1)
  const added = itemsFor(wanted, await requireAvailable(container, rises), last + 1)
  const lines = [...kept, ...added.map((line) => ({ ...line, id: line.variant_id }))]
  const isRelined = Boolean(describeEdit(before, { ...before, lines }))
  const earlier = appliedTo(order, own)
  const promotions: EditPlan["promotions"] = !(isRecoded || (isRelined && own.length > 0))
    ? { applied: earlier }
    : keepsPromotions
      ? await workOutPromotions(container, order, { lines, code })
      : { applied: [], kept: [] }
  const promoted = offGoods(promotions.applied)
  const codes = [
    ...new Set([...(promotions.kept ?? []), ...promotions.applied].map((each) => each.code)),
  ]
  const discount = changes.discount ?? before.discount - offGoods(earlier) + promoted
  const after = { ...rest, lines, codes, discount }

  const onLines = sumOf(order.items, (line) => sumOf(line.adjustments, ({ amount }) => amount))
  const fixed = Math.max(before.discount - Math.round(onLines), 0)
  if (after.discount < fixed) {
    invalid(
      `${formatRupees(fixed)} of the discount was given apart from the lines, and has to stay.`,
    )
  }
  const lineDiscount = after.discount - fixed - promoted
  if (lineDiscount < 0) {
    invalidField(
      ["discount"],
      `${formatRupees(promoted)} of it comes from promotions. Take those off to give less.`,
    )
  }
  checkDiscount(lineDiscount + promoted, lines)
  checkDiscount(after.discount - after.delivery_charge - view.fees, lines)
  return {
    before,
    after,
    added,
    lineDiscount,
    promotions,
    description: describeEdit(before, after),
  }
}

async function workOutPromotions(
  ...edit: Parameters<typeof readEditPromotions>
): Promise<EditPlan["promotions"]> {
  const { applied, kept, quote } = await readEditPromotions(...edit)
  if (quote.code_problem) invalidField(["code"], quote.code_problem.message)
  return { applied, kept }
}
