import type { MedusaContainer } from "@medusajs/framework/types"
import type { DeskLine, DeskOrder } from "#contract/desk"
import type { OrderStatus } from "#contract/order"
import { fillReply, replyKindOf, STANDARD_REPLIES } from "#contract/order-replies"
import { databaseOf } from "../../database"
import { adjustmentsOf, withoutUndone } from "../../domain/orders/adjustments"
import { revisionOf } from "../../domain/orders/edit"
import { eventsOf } from "../../domain/orders/events"
import { moneyEntriesOf, paymentsOf } from "../../domain/orders/payments"
import {
  appliedTo,
  discountLabelOf,
  offGoods,
  promotionLabel,
  promotionsOf,
  type OrderPromotion,
} from "../../domain/orders/promotions"
import { type Note, timeOf, type OrderRecord } from "../../domain/orders/records"
import { requireRupees } from "../../domain/orders/steps"
import { customerOf, linesOf, soldLineOf, toChatOrder } from "../../domain/orders/view"
import { isOut } from "../../domain/stock/imeis"

import { notFound } from "../../errors"
import { SHIPPING } from "../../modules/shipping"
import { SHOP_SETTINGS } from "../../modules/shop-settings"
import { readActorNames } from "../accounts/team"
import { many, readNested } from "../nested"
import { readUrdu } from "../shop/urdu"
import { readImeiRecords } from "../stock/imeis"
import { orderUrl } from "./chat-order"
import { allOrders } from "./desk-search"
import { findOrderExtension, readChanges, readCollections, readOrder } from "./order"
import { quoteLines } from "./quote"

export async function readDeskOrder(container: MedusaContainer, id: string): Promise<DeskOrder> {
  const order = await readOrder(container, id)
  requireRupees(order)
  const customer = customerOf(order)

  const [
    extension,
    notes,
    changes,
    collections,
    items,
    record,
    withActorName,
    settings,
    settlements,
  ] = await Promise.all([
    findOrderExtension(container, id).then((found) => found ?? notFound("No order has this id.")),
    readNested<Note[]>(container, many("desk_note", "order_id = :id"), { id }),
    readChanges(container, id).then(withoutUndone),
    readCollections(container, id),
    readDeskLines(container, order),
    readCustomerRecord(container, id, customer.phone),
    readActorNames(container),
    container.resolve(SHOP_SETTINGS).read(),
    container.resolve(SHIPPING).settlementsOf([id]),
  ])
  const view = toChatOrder(order, extension, settings)
  const facts = { ...view, customer, url: orderUrl(extension.token, view.locale) }
  const kind = replyKindOf(view)
  const wording = settings.desk.replies[kind] ?? STANDARD_REPLIES[kind]
  const isUrdu = view.locale === "ur" && settings.urdu
  return {
    ...facts,
    id,
    created_at: timeOf(order.created_at),
    updated_at: timeOf(order.updated_at),
    source: extension.channel,
    revision: revisionOf(order, view),
    items,
    payments: paymentsOf(collections).map(withActorName),
    adjustments: adjustmentsOf(order, changes, moneyEntriesOf(collections)).map(withActorName),
    events: eventsOf({ order, extension, view, changes, notes }).map(withActorName),
    settlements: settlements.map(({ statement_id, outcome, collected, charges, taxes, net }) => ({
      statement_id,
      outcome,
      collected,
      charges,
      taxes,
      net,
    })),
    record,
    promotion: promotionOf(order, promotionsOf(extension)),
    reply: fillReply(isUrdu ? (await readUrdu(container, [wording]))(wording) : wording, facts),
  }
}

function promotionOf(order: OrderRecord, own: OrderPromotion[]): DeskOrder["promotion"] {
  if (own.length === 0) return null
  return {
    code: own.find(({ is_automatic }) => !is_automatic)?.code ?? null,
    discount: offGoods(appliedTo(order, own)),
    label: own.map(promotionLabel).join(", "),
    other_label: discountLabelOf(order, own),
  }
}

const IS_PHONE = `exists (
  select from product_category_product link join product_category category on category.id = product_category_id
  where link.product_id = product_variant.product_id and handle = 'phone' and category.deleted_at is null
) as is_phone`

/** The order's lines, with what the catalogue says about them today. */
async function readDeskLines(container: MedusaContainer, order: OrderRecord): Promise<DeskLine[]> {
  const lines = linesOf(order)
  const out = order.imeis.filter(isOut)
  const [sales, goods, variants] = await Promise.all([
    readImeiRecords(container, { imei: out.map(({ imei }) => imei) }),
    quoteLines(container, lines),
    databaseOf(container)("product_variant")
      .whereIn(
        "id",
        lines.flatMap(({ variant_id }) => variant_id ?? []),
      )
      .whereNull("deleted_at")
      .select<{ id: string; is_phone: boolean }[]>("id", databaseOf(container).raw(IS_PHONE)),
  ])
  return lines.map((line) => {
    const { id, variant_id } = line
    const today = goods.find((good) => good.variant_id === variant_id)
    const price = today && "unit_price" in today ? today.unit_price : null
    const listed = line.line_item_metadata?.listed_price ?? Number(line.unit_price)
    return {
      ...soldLineOf(order, line),
      id,
      variant_id,
      // What is no longer in the catalogue may well be a phone.
      is_phone: variants.find((variant) => variant.id === variant_id)?.is_phone ?? true,
      changed_price: price === listed ? null : price,
      cost: order.money.costs[id] ?? 0,
      duplicates: sales
        .filter((sale) => isOut(sale) && sale.order_id !== order.id)
        .filter((sale) => out.some(({ imei, line_id }) => imei === sale.imei && line_id === id))
        .map(({ imei, number }) => ({ imei, number })),
    }
  })
}

/** A mobile number without its prefix, which a cart's shopper may have typed in any way. */
const OWN_DIGITS = 10

/** How the other orders of a phone number went. */
async function readCustomerRecord(
  container: MedusaContainer,
  orderId: string,
  phone = "",
): Promise<DeskOrder["record"]> {
  const digits = phone.replace(/\D/g, "").slice(-OWN_DIGITS)
  if (!digits) return null
  const others = await allOrders(container)
    .whereRaw(`right(phone, ${OWN_DIGITS}) = ?`, [digits])
    .whereNot("id", orderId)
    .select<{ status: OrderStatus; refused: boolean }[]>("status", "refused")
  const record = { delivered: 0, refused: 0, cancelled: 0, open: 0 }
  for (const { status, refused } of others) {
    if (refused) record.refused++
    else record[status === "delivered" || status === "cancelled" ? status : "open"]++
  }
  return record
}
