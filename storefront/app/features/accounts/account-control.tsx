import { UserRound } from "lucide-react"
import { useCallback, useEffect, useState, type ReactNode } from "react"
import { Link, useLocation, useNavigate } from "react-router"
import { GOOGLE_PARAMETER } from "#contract/account"
import { t } from "#contract/language"
import {
  OpenLoginContext,
  useAccount,
  useOpenLogin,
  type LoginStep,
} from "~/entities/session/account"
import { useStaffControls } from "~/entities/session/staff-controls"
import { useHydrated } from "~/lib/browser"
import { useLazyModule } from "~/lib/use-lazy-module"
import { Button, IconButton } from "~/ui/button"
import { showFailure, showToast } from "~/ui/toast"

const loadMenu = (): Promise<typeof import("./avatar-menu") | undefined> =>
  import("./avatar-menu").catch(() => undefined)

/** The top bar's part. The server leaves its place empty, since every visitor gets the same page. */
export function AccountControl({ atWork }: { atWork?: boolean }): ReactNode {
  const hydrated = useHydrated()
  const { account } = useAccount()
  const staff = useStaffControls()
  return (
    <div className={`flex min-w-11 shrink-0 items-center justify-end ${atWork ? "" : "lg:w-40"}`}>
      {staff && !atWork && <staff.OrdersLink />}
      {hydrated && (account === null ? <LoginButtons /> : <SignedIn />)}
    </div>
  )
}

function LoginButtons(): ReactNode {
  const openLogin = useOpenLogin()
  const login = { "aria-haspopup": "dialog", onClick: () => openLogin({ name: "login" }) } as const
  return (
    <>
      <IconButton icon={UserRound} label={t("Login")} className="lg:hidden" {...login} />
      <div className="me-1 flex gap-2 whitespace-nowrap max-lg:hidden">
        <Button variant="ghost" size="compact" {...login}>
          {t("Login")}
        </Button>
        <Button variant="soft" aria-haspopup="dialog" onClick={() => openLogin({ name: "signup" })}>
          {t("Sign Up")}
        </Button>
      </div>
    </>
  )
}

/** Until the menu and the account have come, a link to the page that says what keeps them. */
function SignedIn(): ReactNode {
  const { account } = useAccount()
  const menu = useLazyModule(loadMenu, true)
  if (menu && account) return <menu.AvatarMenu account={account} />
  return (
    <Link to="/profile" aria-label={t("Profile Settings")} className="rounded-full p-1.5">
      <span className="block size-8 rounded-full bg-accent-soft" />
    </Link>
  )
}

/** Most shoppers never sign in, so the dialog is fetched only when it is asked for. */
export function LoginProvider({ children }: { children: ReactNode }): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>()
  useGoogleOutcome()

  const open = useCallback((step: LoginStep) => {
    import("./login-dialog").then(
      ({ LoginDialog }) => setDialog(<LoginDialog first={step} onClose={() => setDialog(null)} />),
      (error: Error) => showFailure(t("Login Error"), error),
    )
  }, [])

  return (
    <OpenLoginContext value={open}>
      {children}
      {dialog}
    </OpenLoginContext>
  )
}

/** Tells how signing in with Google went, and takes that out of the address. */
function useGoogleOutcome(): void {
  const { pathname, search } = useLocation()
  const navigate = useNavigate()

  useEffect(() => {
    const parameters = new URLSearchParams(search)
    const outcome = parameters.get(GOOGLE_PARAMETER)
    if (outcome === null) return
    void import("./google-outcome").then(({ describeOutcome }) =>
      showToast(describeOutcome(outcome)),
    )
    parameters.delete(GOOGLE_PARAMETER)
    void navigate({ pathname, search: parameters.toString() }, { replace: true })
  }, [pathname, search, navigate])
}
