import type { DeskOrder } from "#contract/desk"
import { formatRupees } from "#contract/money"

/** What a courier's booking form asks for. Theirs take a phone number in its local form. */
export function courierText(order: Pick<DeskOrder, "number" | "customer" | "balance">): string {
  const { name, phone, address, city } = order.customer
  return [
    name,
    phone?.replace(/^\+92/, "0"),
    address,
    city,
    `Collect: ${order.balance > 0 ? formatRupees(order.balance) : "nothing, it is paid"}`,
    `Order #${order.number}`,
  ]
    .filter(Boolean)
    .join("\n")
}
