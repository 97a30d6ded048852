import { LogOut } from "lucide-react"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { MENU_ROW_CLASS, MenuLink } from "~/ui/menu-link"
import { useOpenLogin, type LoginStep } from "../login/open-login"
import { Person } from "../person"
import { useAccount } from "../session/use-account"
import { useSignOut } from "../session/use-sign-out"
import { ACCOUNT_LINKS } from "./account-links"

/** The mobile menu's part. */
export function MobileAccount({ onClose }: { onClose: () => void }): ReactNode {
  const { account } = useAccount()
  const signOut = useSignOut()
  if (account === null) return <LoginButtons onClose={onClose} />
  return (
    <nav aria-label="Account" className="-mx-2 mt-2 border-t border-line pt-2">
      {account && (
        <div className="px-2 py-2">
          <Person {...account} />
        </div>
      )}
      {ACCOUNT_LINKS[account?.role ?? "customer"].map((link) => (
        <MenuLink key={link.to} {...link} onClick={onClose} />
      ))}
      <button type="button" className={MENU_ROW_CLASS} onClick={signOut}>
        <LogOut strokeWidth={1.5} className="size-5.5" />
        Sign Out
      </button>
    </nav>
  )
}

function LoginButtons({ onClose }: { onClose: () => void }): ReactNode {
  const openLogin = useOpenLogin()

  function open(name: LoginStep["name"]): void {
    onClose()
    openLogin({ name })
  }

  return (
    <div className="mt-4 grid grid-cols-2 gap-3">
      <Button variant="outline" size="large" onClick={() => open("login")}>
        Login
      </Button>
      <Button size="large" onClick={() => open("signup")}>
        Sign Up
      </Button>
    </div>
  )
}
