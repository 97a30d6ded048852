import type { ReactNode } from "react"
import { MyOrdersLink } from "~/entities/order/remembered"
import { AccountGate } from "~/entities/session/account-gate"
import { useLazyModule } from "~/lib/use-lazy-module"
import { LoadingRows } from "~/ui/loading"
import { Container, PageHeading } from "~/ui/page"

const loadPanels = (): Promise<typeof import("./profile-panels")> => import("./profile-panels")

export function ProfilePage(): ReactNode {
  const panels = useLazyModule(loadPanels, true)
  return (
    <Container width="narrow">
      <PageHeading title="Profile Settings" />
      <MyOrdersLink className="mb-4 rounded-md border border-line" />
      <AccountGate invitation="Sign in to see your orders and details. Buying needs no account.">
        {(account) =>
          panels ? (
            <panels.ProfilePanels account={account} />
          ) : (
            <LoadingRows label="Loading profile..." />
          )
        }
      </AccountGate>
    </Container>
  )
}
