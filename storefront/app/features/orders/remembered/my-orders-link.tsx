import { ReceiptText } from "lucide-react"
import type { ReactNode } from "react"
import { useStoredValue } from "~/lib/stored-value"
import { MenuLink } from "~/ui/menu-link"
import { storedOrders } from "./stored-orders"

interface MyOrdersLinkProps {
  className?: string
  onClick?: () => void
}

/** Shown only in a browser that has placed an order. */
export function MyOrdersLink({ className, onClick }: MyOrdersLinkProps): ReactNode {
  if (!useStoredValue(storedOrders)?.length) return null
  return (
    <div className={className}>
      <MenuLink to="/orders" label="My Orders" icon={ReceiptText} onClick={onClick} />
    </div>
  )
}
