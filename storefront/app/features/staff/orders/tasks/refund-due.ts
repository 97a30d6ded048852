import type { ChatOrder, OrderLine } from "#contract/order"

/** What the shop will owe once these units are back. Each bears its share of the discount. */
export function refundDue(
  { subtotal, discount, balance }: Pick<ChatOrder, "subtotal" | "discount" | "balance">,
  { unit_price }: Pick<OrderLine, "unit_price">,
  quantity: number,
): number {
  const worth = subtotal && Math.round((quantity * unit_price * (subtotal - discount)) / subtotal)
  return Math.max(0, worth - balance)
}
