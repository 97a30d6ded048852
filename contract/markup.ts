import { MAX_PRICE } from "./limits"
import { formatRupees, parseRupees } from "./money"
import type { Markup } from "./price-sheet"
import { plainDigits } from "./text"

export const BAD_MARKUP = "A markup is rupees, as in 1500, or a percentage, as in 5%."

const PERCENT = /^(\d{1,3}(?:\.\d{1,2})?)(?:%|٪|percent)$/i

/** `null` for none, and `undefined` for what is no markup. */
export function parseMarkup(typed: string): Markup | null | undefined {
  const plain = plainDigits(typed).replace(/\s/g, "").replace(/^\+/, "")
  const percent = PERCENT.exec(plain)?.[1]
  const amount = percent ? Number(percent) : parseRupees(plain || "0")
  if (amount === null || amount > MAX_PRICE) return undefined
  return amount === 0 ? null : { kind: percent ? "percent" : "rupees", amount }
}

export function formatMarkup({ kind, amount }: Markup): string {
  return kind === "percent" ? `${amount}%` : formatRupees(amount)
}

/** To the nearest rupee. */
export function markUp(cost: number, markup: Markup | null): number {
  if (!markup) return cost
  if (markup.kind === "rupees") return cost + markup.amount
  return cost + Math.round((cost * Math.round(markup.amount * 100)) / 10_000)
}
