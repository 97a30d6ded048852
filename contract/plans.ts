import { addMonths } from "./time"

export const MAX_PLAN_PARTS = 37

export interface PlanPart {
  /** In Karachi, as in `2027-01-31`. It is missed from the next day on. */
  day: string
  amount: number
}

export interface Plan {
  /** Earliest first. They add up to the order's total. */
  parts: (PlanPart & { paid: number })[]
  /** What is unpaid of the parts before today. */
  missed: number
  /** The same, with today's. */
  due: number
}

/** The body of `POST /admin/chat-orders/:id/plan`. `null` takes the plan away. */
export interface PlanInput {
  key: string
  /** They add up to the total, with the fee. */
  parts: PlanPart[] | null
  /** Added to the order for paying in parts. */
  fee?: number
}

/** What the product page offers. Without `months`, nothing. */
export interface PlanOffer {
  months: number | null
  advance_percent: number
  /** Added to the price. */
  fee_percent: number
  min_price: number
}

/** Payments fill the earliest part first. If the total has changed since, the last parts take that up. */
export function planOf(
  agreed: PlanPart[],
  { total, paid }: { total: number; paid: number },
  today: string,
): Plan {
  let before = 0
  const parts = agreed.flatMap(({ day, amount: wanted }, place) => {
    const amount = place === agreed.length - 1 ? total - before : Math.min(wanted, total - before)
    const filled = Math.min(Math.max(paid - before, 0), amount)
    before += amount
    return amount > 0 ? { day, amount, paid: filled } : []
  })
  const unpaid = (some: Plan["parts"]): number =>
    some.reduce((sum, part) => sum + part.amount - part.paid, 0)
  return {
    parts,
    missed: unpaid(parts.filter(({ day }) => day < today)),
    due: unpaid(parts.filter(({ day }) => day <= today)),
  }
}

/** What a courier is to collect. */
export function toCollect({ balance, plan }: { balance: number; plan: Plan | null }): number {
  return plan ? plan.due : Math.max(balance, 0)
}

/** An advance today, and equal months. The last takes what doesn't divide. */
export function monthlyParts(
  total: number,
  advance: number,
  months: number,
  today: string,
  firstDay = addMonths(today, 1),
): PlanPart[] {
  const each = Math.floor((total - advance) / months)
  const later = Array.from({ length: months }, (_, place) => ({
    day: addMonths(firstDay, place),
    amount: place === months - 1 ? total - advance - each * place : each,
  }))
  return [{ day: today, amount: advance }, ...later].filter(({ amount }) => amount > 0)
}
