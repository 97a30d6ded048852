import { useQuery } from "@tanstack/react-query"
import { LoaderCircle, WifiOff } from "lucide-react"
import { Activity, useEffect, type ReactNode } from "react"
import { useMatches, useNavigation } from "react-router"
import { locale, t } from "#contract/language"
import type { Shop } from "#contract/shop"
import { useAccount, useSessionSync } from "~/entities/session/account"
import { StaffControlsContext, useStaffControls } from "~/entities/session/staff-controls"
import { shopQuery } from "~/entities/shop/shop"
import { LoginProvider } from "~/features/accounts/account-control"
import { useLiveChat } from "~/features/live-chat/live-chat"
import { ProductDialogHost } from "~/features/products/dialog-host"
import { useDebounced, useOnline } from "~/lib/browser"
import { useLazyModule } from "~/lib/use-lazy-module"
import { useLoadedQuery } from "~/lib/use-loaded-query"
import { Footer } from "./footer"
import { MainContent } from "./main-content"
import { TopBar } from "./top-bar"

// For `useBackToClose`, which mounts too late to get ahead of the router's own listener.
if (!import.meta.env.SSR) {
  addEventListener("popstate", (event) => {
    if (!dispatchEvent(new Event("back", { cancelable: true }))) event.stopImmediatePropagation()
  })
}

export function Shell({ shop: loaded, children }: { shop: Shop; children: ReactNode }): ReactNode {
  const shop = useLoadedQuery(shopQuery, loaded)
  useLiveChat(shop.live_chat)
  // Staff pages have a frame of their own.
  const atWork = useAtWork()
  return (
    <LoginProvider>
      <StaffProvider>
        <a
          href="#main"
          className="fixed start-2 -top-20 z-50 rounded-md bg-white px-4 py-3 font-semibold focus:top-2 focus:shadow-floating"
        >
          {t("Skip to content")}
        </a>
        {atWork ? (
          children
        ) : (
          <>
            {shop.demo && (
              <aside
                aria-label={t("Demo")}
                className="bg-ink px-4 py-1.5 text-center text-xs text-white"
              >
                {t("This is a demo shop. Nothing here is for sale.")}
              </aside>
            )}
            <TopBar />
            <StaffNotices />
            <MainContent>
              <Activity>{children}</Activity>
            </MainContent>
            <Activity>
              <Footer />
            </Activity>
          </>
        )}
        <ProductDialogHost />
        <ConnectionStatus />
        <Background />
      </StaffProvider>
    </LoginProvider>
  )
}

export function useAtWork(): boolean {
  return useMatches().some(({ id }) => id === "routes/staff")
}

function StaffNotices(): ReactNode {
  const staff = useStaffControls()
  return staff && <staff.ServerWarnings />
}

const loadRest = (): Promise<typeof import("./once-idle")> => import("./once-idle")

/** Apart from the shell, which would otherwise be drawn again as each of these arrives. */
function Background(): ReactNode {
  useSessionSync()
  useEffect(() => {
    const code = new URLSearchParams(location.search).get("code")
    if (code) void import("./linked-code").then(({ keepLinkedCode }) => keepLinkedCode(code))
  }, [])
  const rest = useLazyModule(loadRest, false)
  return rest && <rest.OnceIdle />
}

function StaffProvider({ children }: { children: ReactNode }): ReactNode {
  const { account } = useAccount()
  // Their controls are in English, and so are the pages that have them.
  const isStaff = Boolean(account && account.role !== "customer") && locale() === "en"
  const { data: controls } = useQuery({
    queryKey: ["staff-controls"],
    queryFn: () => import("~/staff/controls"),
    enabled: isStaff,
    staleTime: Infinity,
  })
  return (
    <StaffControlsContext value={isStaff ? controls : undefined}>
      {children}
      {/* Stays when a session ends, so that signing in again finds what was typed. */}
      {controls && <controls.ProductDialogs />}
    </StaffControlsContext>
  )
}

/** A page that comes sooner than this needs no message. */
const TIMEOUT_MS = 200

function ConnectionStatus(): ReactNode {
  const online = useOnline()
  const loading = useNavigation().state !== "idle"
  const slow = useDebounced(loading, TIMEOUT_MS) && loading
  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-0 top-20 z-50 flex justify-center px-4"
    >
      {(slow || !online) && (
        <p className="flex animate-fade-in items-center gap-2 rounded-full bg-ink px-4 py-2 text-sm font-medium text-white shadow-floating">
          {online ? (
            <LoaderCircle className="size-4 animate-spin" />
          ) : (
            <WifiOff className="size-4" />
          )}
          {online ? t("Loading...") : t("You're offline")}
        </p>
      )}
    </div>
  )
}
