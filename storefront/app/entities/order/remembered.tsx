import { ReceiptText } from "lucide-react"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { storedValue, useStoredValue, type StoredValue } from "~/lib/stored-value"
import { MenuLink } from "~/ui/menu-link"

const VERSION = 1
const MOST_REMEMBERED = 20

/** The tokens of the orders that a guest placed in this browser, newest first. */
export const storedOrders: StoredValue<string[]> = storedValue<string[]>({
  key: "gadgethub.orders",
  empty: [],
  encode: (tokens) => ({ version: VERSION, tokens }),
  // Checked by hand, because every page's menu reads it and a schema library would outweigh that.
  decode(stored) {
    const { version, tokens } = stored as { version?: unknown; tokens?: unknown }
    if (version !== VERSION || !Array.isArray(tokens)) return []
    return tokens.filter((token) => typeof token === "string")
  },
})

export function rememberOrder(token: string): void {
  storedOrders.set([...new Set([token, ...storedOrders.get()])].slice(0, MOST_REMEMBERED))
}

interface MyOrdersLinkProps {
  className?: string
  replace?: boolean
  onClick?: () => void
}

/** Shown only in a browser that has placed an order. */
export function MyOrdersLink({ className, ...link }: MyOrdersLinkProps): ReactNode {
  if (!useStoredValue(storedOrders)?.length) return null
  return (
    <div className={className}>
      <MenuLink to="/orders" label={t("My Orders")} icon={ReceiptText} {...link} />
    </div>
  )
}
