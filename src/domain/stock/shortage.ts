import type { CartItem, QuoteLine } from "#contract/checkout"
import { describeVariant } from "#contract/product"
import { notAllowed } from "../../errors"
import { mergeItems } from "../orders/quote"
import type { Amount } from "../orders/records"

export interface RequestedLine {
  variant_id?: string | null
  quantity: Amount
  /** Names the line when its product is gone. */
  title?: string
}

/** By variant. A line that staff typed in the dashboard has none, and needs no stock. */
export function itemsOf(claims: RequestedLine[]): CartItem[] {
  return mergeItems(
    claims.flatMap(({ variant_id, quantity }) =>
      variant_id && Number(quantity) > 0 ? [{ variant_id, quantity: Number(quantity) }] : [],
    ),
  )
}

/** The variants that an edit asks more of, less what the order holds of them already. */
export function quantityIncreases(
  before: RequestedLine[],
  after: RequestedLine[],
  holdsStock: boolean,
): RequestedLine[] {
  const had = new Map(itemsOf(before).map((item) => [item.variant_id, item.quantity]))
  return itemsOf(after).flatMap(({ variant_id, quantity }) => {
    const rise = quantity - (had.get(variant_id) ?? 0)
    const { title } = after.find((claim) => claim.variant_id === variant_id) ?? {}
    return rise > 0 ? [{ variant_id, title, quantity: holdsStock ? rise : quantity }] : []
  })
}

function describeShortage(name: string, needed: number, left: number): string {
  return `Not enough stock of ${name}: ${needed} needed, ${Math.max(left, 0)} left. Restock it, or change the order.`
}

export function requireUnits(
  need: { title: string; quantity: number; allow_backorder: boolean },
  left: number,
): void {
  if (!need.allow_backorder && need.quantity > left)
    notAllowed(describeShortage(need.title, need.quantity, left))
}

/** `title` names a line of which the shop says nothing any more. */
export function shortageOf(line: QuoteLine, title = `Variant ${line.variant_id}`): string[] {
  const name = "title" in line ? describeVariant(line, line) : title
  switch (line.problem) {
    case "unknown":
      return [`${name} is no longer in the shop. Take it off the order.`]
    case "unpublished":
      return [`${name} is not published. Publish it, or take it off the order.`]
    case "sold_out":
      return [`${name} is sold out. Restock it, or change the order.`]
    case "not_enough_stock":
      return [describeShortage(name, line.quantity, line.stock_left ?? 0)]
    case undefined:
      return []
  }
}
