import type { PlanOffer } from "./plans"

/** The advance takes what doesn't divide, so that every month is the same. */
export function offerFor(
  price: number,
  { months, advance_percent, fee_percent, min_price }: PlanOffer,
): Record<"advance" | "monthly" | "months" | "total", number> | undefined {
  if (!months || price < min_price) return undefined
  const total = price + Math.round((price * fee_percent) / 100)
  const monthly = Math.floor((total * (100 - advance_percent)) / 100 / months)
  return { advance: total - monthly * months, monthly, months, total }
}
