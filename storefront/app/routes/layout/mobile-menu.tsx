import { House, LogOut, ShoppingBag } from "lucide-react"
import type { ReactNode } from "react"
import { MyOrdersLink } from "~/entities/order/remembered"
import { useAccount, useOpenLogin, useSignOut, type LoginStep } from "~/entities/session/account"
import { departments } from "~/entities/shop/departments"
import { useShop } from "~/entities/shop/shop"
import { ACCOUNT_LINKS, Person } from "~/features/accounts/person"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { MENU_ROW_CLASS, MenuLink } from "~/ui/menu-link"

export function MobileMenu({ onClose }: { onClose: () => void }): ReactNode {
  const links = [
    { to: "/", label: "Home", icon: House },
    ...departments(useShop()),
    { to: "/cart", label: "Cart", icon: ShoppingBag },
  ]
  return (
    <Dialog title="Menu" shape="drawer" onClose={onClose}>
      <nav aria-label="Categories" className="-mx-2">
        {links.map(({ to, label, icon }) => (
          <MenuLink key={to} to={to} label={label} icon={icon} onClick={onClose} />
        ))}
        <MyOrdersLink onClick={onClose} />
      </nav>
      <MobileAccount onClose={onClose} />
    </Dialog>
  )
}

/** The mobile menu's part. */
function MobileAccount({ onClose }: { onClose: () => void }): ReactNode {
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
