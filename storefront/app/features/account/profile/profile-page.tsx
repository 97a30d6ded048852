import type { ReactNode } from "react"
import { MyOrdersLink } from "~/features/orders/remembered/my-orders-link"
import { Container } from "~/ui/container"
import { PageHeading } from "~/ui/page-heading"
import { AccountGate } from "../account-gate"
import { DeliveryPanel } from "./delivery-panel"
import { OrdersPanel } from "./orders-panel"
import { ProfilePanel } from "./profile-panel"
import { SecurityPanel } from "./security-panel"

export function ProfilePage(): ReactNode {
  return (
    <Container width="narrow">
      <PageHeading title="Profile Settings" />
      <MyOrdersLink className="mb-4 rounded-md border border-line" />
      <AccountGate invitation="Sign in to see your orders and details. Buying needs no account.">
        {(account) => (
          <div className="space-y-4 md:space-y-6">
            <ProfilePanel account={account} />
            {account.role === "customer" && (
              <>
                <OrdersPanel accountId={account.id} />
                <DeliveryPanel saved={account.delivery} />
              </>
            )}
            <SecurityPanel account={account} />
          </div>
        )}
      </AccountGate>
    </Container>
  )
}
