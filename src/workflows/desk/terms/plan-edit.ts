import type { CreateOrderLineItemDTO, MedusaContainer } from "@medusajs/framework/types"
import type { OrderEdit } from "#contract/desk"
import { formatRupees } from "#contract/money"
import { checkDiscount } from "../../../modules/chat-checkout/desk/discount"
import { risesOf } from "../../../modules/chat-checkout/desk/shortage"
import { requireStatus } from "../../../modules/chat-checkout/desk/steps"
import {
  describeEdit,
  revisionOf,
  sortLines,
  STALE,
  termsOf,
  type Terms,
} from "../../../modules/chat-checkout/desk/terms"
import { itemsFor } from "../../../modules/chat-checkout/draft"
import { viewOf } from "../../../modules/chat-checkout/order-view"
import { sumOf, type OrderRecord } from "../../../modules/chat-checkout/records"
import { requireGoods } from "../../../queries/desk/goods"
import { findTicket } from "../../../queries/order"
import { invalid, notAllowed } from "../../../refusals"

export interface EditPlan {
  before: Terms
  /** A line that is added has its variant's id for an id. */
  after: Terms
  added: CreateOrderLineItemDTO[]
  /** The part of the discount that lies on the lines, and is no credit or promotion on delivery. */
  lineDiscount: number
  description: string
}

/** Nothing if the order already is as the edit wants it, as it is when an edit is sent twice. */
export async function planEdit(
  container: MedusaContainer,
  order: OrderRecord,
  { key, revision, items, ...changes }: OrderEdit,
): Promise<EditPlan | undefined> {
  const view = viewOf(order, await findTicket(container, order.id))
  const before = termsOf(order, view)
  const { kept, added: wanted } = sortLines(before.lines, items)
  const delivery_charge = changes.pickup && !before.pickup ? 0 : before.delivery_charge
  const rest = { ...before, delivery_charge, ...changes, lines: kept }
  if (wanted.length === 0 && !describeEdit(before, rest)) return undefined

  requireStatus(view.status, ["new", "confirmed"])
  if (revision !== revisionOf(order, view)) notAllowed(STALE)
  const rises = risesOf(before.lines, [...kept, ...wanted], view.status === "confirmed")
  const last = Math.max(...order.items.map((line) => line.line_item_metadata?.position ?? 0), -1)
  const added = itemsFor(wanted, await requireGoods(container, rises), last + 1)
  const lines = [...kept, ...added.map((line) => ({ ...line, id: line.variant_id }))]
  const after = { ...rest, lines }

  const onLines = sumOf(order.items, (line) => sumOf(line.adjustments, ({ amount }) => amount))
  const fixed = Math.max(before.discount - Math.round(onLines), 0)
  if (after.discount < fixed) {
    invalid(
      `${formatRupees(fixed)} of the discount was given apart from the lines, and has to stay.`,
    )
  }
  const lineDiscount = after.discount - fixed
  checkDiscount(lineDiscount, lines)
  checkDiscount(after.discount - after.delivery_charge - view.fees, lines)
  return { before, after, added, lineDiscount, description: describeEdit(before, after) }
}
