import type { ComputeActions } from "@medusajs/framework/types"
import { NO_PROMOTIONS, type PromotionQuote } from "#contract/promotions"
import { sumOf, type LineRecord, type OrderExtensionRecord, type OrderRecord } from "./records"

interface Named {
  id: string
  code: string
  is_automatic: boolean
}

/** What one promotion takes off, in whole rupees. */
export interface AppliedPromotion extends Named {
  /** By the line's id. */
  lines: Record<string, number>
  delivery: number
}

/** As an order keeps it. Its share of each line is among that line's adjustments. */
export interface OrderPromotion extends Named {
  /** With what it took off the delivery. */
  amount: number
  delivery: number
  /** Whether it counts against the promotion's limits, which it does while the order is confirmed. */
  counted?: boolean
}

/**
 * Each promotion's sum is rounded once, and then shared out without taking more off any line than is
 * left of it. `worth` is by the id of a line or a shipping method.
 */
export function inWholeRupees(
  actions: ComputeActions[],
  worth: Record<string, number>,
): ComputeActions[] {
  const left = { ...worth }
  const sums = new Map<string, { exact: number; given: number }>()
  return actions.flatMap((action): ComputeActions | [] => {
    if (!("amount" in action)) return action
    const line = "item_id" in action ? action.item_id : action.shipping_method_id
    const { exact = 0, given = 0 } = sums.get(action.code) ?? {}
    const sum = exact + Number(action.amount)
    const amount = Math.min(Math.round(Number(sum.toFixed(6))) - given, Math.floor(left[line] ?? 0))
    sums.set(action.code, { exact: sum, given: given + amount })
    left[line] = (left[line] ?? 0) - amount
    return amount > 0 ? { ...action, amount } : []
  })
}

/** Those of the promotions that take anything off. */
export function appliedBy(actions: ComputeActions[], promotions: Named[]): AppliedPromotion[] {
  return promotions.flatMap(({ id, code, is_automatic }) => {
    const own = actions.flatMap((action) =>
      action.code === code && "amount" in action ? action : [],
    )
    const applied: AppliedPromotion = { id, code, is_automatic, lines: {}, delivery: 0 }
    for (const action of own) {
      if ("item_id" in action)
        applied.lines[action.item_id] = (applied.lines[action.item_id] ?? 0) + Number(action.amount)
      else applied.delivery += Number(action.amount)
    }
    return own.length > 0 ? applied : []
  })
}

export function offGoods(applied: AppliedPromotion[]): number {
  return sumOf(
    applied.flatMap(({ lines }) => Object.values(lines)),
    Number,
  )
}

export function promotionLabel({ code, is_automatic }: Named): string {
  return is_automatic ? code : `Code ${code}`
}

export function promotionQuoteOf(applied: AppliedPromotion[]): PromotionQuote {
  return {
    ...NO_PROMOTIONS,
    discount: offGoods(applied),
    delivery_discount: sumOf(applied, ({ delivery }) => delivery),
    discount_label: applied.map(promotionLabel).join(", ") || null,
  }
}

export function toOrderPromotion(applied: AppliedPromotion): OrderPromotion {
  const { lines, ...named } = applied
  return { ...named, amount: offGoods([applied]) + named.delivery }
}

/** The same, for lines that were known by their variants until they were stored. */
export function onStoredLines(
  applied: AppliedPromotion[],
  stored: { id: string; variant_id?: string | null }[],
): AppliedPromotion[] {
  const idOf = (key: string): string =>
    stored.find(({ variant_id }) => variant_id === key)?.id ?? key
  return applied.map((each) => ({
    ...each,
    lines: Object.fromEntries(Object.entries(each.lines).map(([key, share]) => [idOf(key), share])),
  }))
}

/** What the order's promotions take off its lines as they stand. */
export function appliedTo(
  { items }: OrderRecord,
  promotions: OrderPromotion[],
): AppliedPromotion[] {
  return promotions.map(({ id, code, is_automatic, delivery }) => {
    const shareOf = ({ adjustments }: LineRecord): number =>
      sumOf(adjustments, (each) => (each.promotion_id === id ? each.amount : 0))
    return {
      id,
      code,
      is_automatic,
      delivery,
      lines: Object.fromEntries(items.map((line) => [line.id, shareOf(line)])),
    }
  })
}

/** What the discount on the lines is for, leaving out these promotions. */
export function discountLabelOf(
  { items }: OrderRecord,
  without: OrderPromotion[] = [],
): string | null {
  const labels = items
    .flatMap(({ adjustments }) => adjustments)
    .filter(({ promotion_id }) => !without.some(({ id }) => id === promotion_id))
    .flatMap(({ description, code }) => description ?? code ?? [])
  return [...new Set(labels)].join(", ") || null
}

export function promotionsOf(extension: OrderExtensionRecord | undefined): OrderPromotion[] {
  return (extension?.promotions ?? []) as OrderPromotion[]
}
