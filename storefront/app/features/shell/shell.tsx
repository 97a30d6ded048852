import type { ReactNode } from "react"
import { LoginProvider } from "~/features/account/login/login-provider"
import { HistoryGate } from "~/features/account/session/history-gate"
import { useStaffControls } from "~/features/account/session/staff-controls"
import { useSessionSync } from "~/features/account/session/use-session-sync"
import { useLiveChat } from "~/features/live-chat/use-live-chat"
import { ProductDialogHost } from "~/features/product/product-dialog-host"
import { shopQuery } from "~/features/shop/use-shop"
import type { Shop } from "#contract/shop"
import { useLazyModule } from "~/lib/use-lazy-module"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import { ConnectionStatus } from "./connection-status"
import { Footer } from "./footer"
import { MainContent } from "./main-content"
import { StaffProvider } from "./staff-provider"
import { TopBar } from "./top-bar"

export function Shell({ shop: loaded, children }: { shop: Shop; children: ReactNode }): ReactNode {
  const shop = useLoadedQuery(shopQuery, loaded)
  useLiveChat(shop.live_chat)
  return (
    <LoginProvider>
      <StaffProvider>
        <a
          href="#main"
          className="fixed start-2 -top-20 z-50 rounded-md bg-white px-4 py-3 font-semibold focus:top-2 focus:shadow-floating"
        >
          Skip to content
        </a>
        {shop.demo && (
          <aside aria-label="Demo" className="bg-ink px-4 py-1.5 text-center text-xs text-white">
            This is a demo shop. Nothing here is for sale.
          </aside>
        )}
        <TopBar />
        <StaffNotices />
        <MainContent>
          <HistoryGate>{children}</HistoryGate>
        </MainContent>
        <Footer />
        <ProductDialogHost />
        <ConnectionStatus />
        <Background />
      </StaffProvider>
    </LoginProvider>
  )
}

function StaffNotices(): ReactNode {
  const staff = useStaffControls()
  return staff && <staff.ServerTroubles />
}

const loadOverlays = (): Promise<typeof import("~/ui/overlays")> => import("~/ui/overlays")

/** Apart from the shell, which would otherwise be drawn again as each of these arrives. */
function Background(): ReactNode {
  useSessionSync()
  const overlays = useLazyModule(loadOverlays, false)
  return overlays && <overlays.Overlays />
}
