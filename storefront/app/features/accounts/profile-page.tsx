import type { ReactNode } from "react"
import { t } from "#contract/language"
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
      <PageHeading title={t("Profile Settings")} />
      <MyOrdersLink className="mb-4 rounded-md border border-line" />
      <AccountGate
        invitation={t("Sign in to see your orders and details. Buying needs no account.")}
      >
        {(account) =>
          panels ? (
            <panels.ProfilePanels account={account} />
          ) : (
            <LoadingRows label={t("Loading profile...")} />
          )
        }
      </AccountGate>
    </Container>
  )
}
