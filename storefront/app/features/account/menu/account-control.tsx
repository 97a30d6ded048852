import { UserRound } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { useHydrated } from "~/lib/use-hydrated"
import { useLazyModule } from "~/lib/use-lazy-module"
import { Button } from "~/ui/button"
import { IconButton } from "~/ui/icon-button"
import { useOpenLogin } from "../login/open-login"
import { useStaffControls } from "../session/staff-controls"
import { useAccount } from "../session/use-account"

const loadMenu = (): Promise<typeof import("./avatar-menu") | undefined> =>
  import("./avatar-menu").catch(() => undefined)

/** The top bar's part. The server leaves its place empty, since every visitor gets the same page. */
export function AccountControl(): ReactNode {
  const hydrated = useHydrated()
  const { account } = useAccount()
  const staff = useStaffControls()
  return (
    <div className="flex min-w-11 shrink-0 items-center justify-end lg:w-40">
      {staff && <staff.OrdersLink />}
      {hydrated && (account === null ? <LoginButtons /> : <SignedIn />)}
    </div>
  )
}

function LoginButtons(): ReactNode {
  const openLogin = useOpenLogin()
  const login = { "aria-haspopup": "dialog", onClick: () => openLogin({ name: "login" }) } as const
  return (
    <>
      <IconButton icon={UserRound} label="Login" className="lg:hidden" {...login} />
      <div className="me-1 flex gap-2 whitespace-nowrap max-lg:hidden">
        <Button variant="ghost" size="compact" {...login}>
          Login
        </Button>
        <Button variant="soft" aria-haspopup="dialog" onClick={() => openLogin({ name: "signup" })}>
          Sign Up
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
    <Link to="/profile" aria-label="Profile Settings" className="rounded-full p-1.5">
      <span className="block size-8 rounded-full bg-accent-soft" />
    </Link>
  )
}
