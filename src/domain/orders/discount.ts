import { formatRupees } from "#contract/money"
import { invalid } from "../../errors"
import { promotionLabel, type AppliedPromotion } from "./promotions"
import { sumOf, type Action, type Amount } from "./records"

interface Priced {
  quantity: Amount
  unit_price: Amount
}

const lineTotal = (line: Priced): number => Number(line.quantity) * Number(line.unit_price)

export function checkDiscount(discount: number, lines: Priced[]): void {
  const subtotal = sumOf(lines, lineTotal)
  if (discount > subtotal) {
    invalid(`The discount can't be more than the ${formatRupees(subtotal)} that the lines cost.`)
  }
}

/** Whole rupees in proportion to each line's worth, adding up to the discount exactly. */
export function sharesOf(discount: number, lines: Priced[]): number[] {
  const subtotal = sumOf(lines, lineTotal)
  const upTo = (end: number): number =>
    subtotal && Math.round(discount * (sumOf(lines.slice(0, end), lineTotal) / subtotal))
  return lines.map((_, place) => upTo(place + 1) - upTo(place))
}

/** The discount lies on the lines, so that a return gives back what was paid for it and no more. */
export function discountActions(
  discount: number,
  description: string | null,
  lines: (Priced & { id: string })[],
  promotions: AppliedPromotion[] = [],
): Action[] {
  const left = (line: Priced & { id: string }): number =>
    lineTotal(line) - sumOf(promotions, (each) => each.lines[line.id] ?? 0)
  const shares = sharesOf(
    discount,
    lines.map((line) => ({ quantity: 1, unit_price: left(line) })),
  )
  return lines.map(({ id }, place) => {
    const parts = [
      ...promotions.map((each) => ({
        amount: each.lines[id],
        description: promotionLabel(each),
        code: each.code,
        promotion_id: each.id,
      })),
      { amount: shares[place], description },
    ]
    const adjustments = parts.flatMap((part) =>
      part.amount ? { ...part, is_tax_inclusive: true } : [],
    )
    return { action: "ITEM_ADJUSTMENTS_REPLACE", details: { reference_id: id, adjustments } }
  })
}
