import type { CheckoutRefusal, Quote, QuoteLine } from "#contract/checkout"
import { formatRupees } from "#contract/money"

export const KEY_REUSED: CheckoutRefusal = {
  type: "conflict",
  code: "key_reused",
  message: "This key was already used for an order with other items. Use a new key.",
}

/** Why the quote can't become an order, if it can't. */
export function refusalOf(quote: Quote, expectedTotal?: number): CheckoutRefusal | null {
  const code = quote.items.find(({ problem }) => problem)?.problem
  if (code) {
    return { type: "conflict", code, message: quote.items.flatMap(explain).join(" "), quote }
  }
  if (expectedTotal !== undefined && expectedTotal !== quote.total) {
    const message = `The total has changed: it is ${formatRupees(quote.total)}, not ${formatRupees(expectedTotal)}.`
    return { type: "conflict", code: "total_changed", message, quote }
  }
  return null
}

function explain(line: QuoteLine): string[] {
  switch (line.problem) {
    case "unknown":
      return [`Variant ${line.variant_id} is unknown to this shop.`]
    case "unpublished":
      return [`Variant ${line.variant_id} is not published for sale.`]
    case "sold_out":
      return [`${line.title} is sold out.`]
    case "not_enough_stock":
      return [
        `Not enough stock of ${line.title}: ${line.quantity} asked for, ${line.stock_left} left.`,
      ]
    case undefined:
      return []
  }
}
