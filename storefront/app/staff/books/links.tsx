import { BookUser, Boxes, ChartColumn, PackagePlus, Wallet } from "lucide-react"
import type { ReactNode } from "react"
import { useAccount } from "~/entities/session/account"
import { CUSTOMERS_PATH, PURCHASES_PATH } from "~/staff/addresses"
import { LinkRow } from "~/staff/link-row"
import { ROW_LIST_CLASS } from "~/staff/styles"

export function BookLinks(): ReactNode {
  const isOwner = useAccount().account?.role === "owner"
  return (
    <ul className={ROW_LIST_CLASS}>
      {isOwner && (
        <>
          <LinkRow
            to="/staff/reports"
            icon={ChartColumn}
            title="Reports"
            detail="Sales and profit, for any days"
          />
          <LinkRow
            to="/staff/cash"
            icon={Wallet}
            title="Cash"
            detail="The day’s money, expenses, and closing the day"
          />
          <LinkRow
            to={PURCHASES_PATH}
            icon={PackagePlus}
            title="Purchases"
            detail="Receiving stock, suppliers, and used phones"
          />
        </>
      )}
      <LinkRow
        to="/staff/stock"
        icon={Boxes}
        title="Stock"
        detail="What is on hand, and counting it"
      />
      <LinkRow
        to={CUSTOMERS_PATH}
        icon={BookUser}
        title="Customers"
        detail="Their orders and phones, and what they owe"
      />
    </ul>
  )
}
