import { House, LogOut, ShoppingBag } from "lucide-react"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { MyOrdersLink } from "~/entities/order/remembered"
import { useAccount, useOpenLogin, type LoginStep } from "~/entities/session/account"
import { useSignOut } from "~/entities/session/sign-out"
import { departments } from "~/entities/shop/departments"
import { useShop } from "~/entities/shop/shop"
import { Person, useAccountLinks } from "~/features/accounts/person"
import { useBackToClose } from "~/lib/use-back-to-close"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { MENU_ROW_CLASS, MenuLink } from "~/ui/menu-link"

export function MobileMenu({ onClose }: { onClose: () => void }): ReactNode {
  const { dismiss, dismissThen } = useBackToClose(onClose)
  const links = [
    { to: "/", label: t("Home"), icon: House },
    ...departments(useShop()),
    { to: "/cart", label: t("Cart"), icon: ShoppingBag },
  ]
  return (
    <Dialog title={t("Menu")} shape="drawer" onClose={dismiss}>
      <nav aria-label={t("Categories")} className="-mx-2">
        {links.map(({ to, label, icon }) => (
          <MenuLink key={to} to={to} label={label} icon={icon} replace onClick={onClose} />
        ))}
        <MyOrdersLink replace onClick={onClose} />
      </nav>
      <MobileAccount onClose={onClose} dismissThen={dismissThen} />
    </Dialog>
  )
}

interface AccountProps {
  onClose: () => void
  dismissThen: (next: () => void) => void
}

function MobileAccount({ onClose, dismissThen }: AccountProps): ReactNode {
  const { account } = useAccount()
  const links = useAccountLinks(account?.role)
  const signOut = useSignOut()
  if (account === null) return <LoginButtons dismissThen={dismissThen} />
  return (
    <nav aria-label={t("Account")} className="-mx-2 mt-2 border-t border-line pt-2">
      {account && (
        <div className="px-2 py-2">
          <Person {...account} />
        </div>
      )}
      {links.map((link) => (
        <MenuLink key={link.to} {...link} replace onClick={onClose} />
      ))}
      <button type="button" className={MENU_ROW_CLASS} onClick={signOut}>
        <LogOut strokeWidth={1.5} className="size-5.5" />
        {t("Sign Out")}
      </button>
    </nav>
  )
}

function LoginButtons({ dismissThen }: Pick<AccountProps, "dismissThen">): ReactNode {
  const openLogin = useOpenLogin()

  const open = (name: LoginStep["name"]): void => dismissThen(() => openLogin({ name }))

  return (
    <div className="mt-4 grid grid-cols-2 gap-3">
      <Button variant="outline" size="large" onClick={() => open("login")}>
        {t("Login")}
      </Button>
      <Button size="large" onClick={() => open("signup")}>
        {t("Sign Up")}
      </Button>
    </div>
  )
}
