import { House, ShoppingBag } from "lucide-react"
import type { ReactNode } from "react"
import { MobileAccount } from "~/features/account/menu/mobile-account"
import { MyOrdersLink } from "~/features/orders/remembered/my-orders-link"
import { departments } from "~/features/shop/departments"
import { useShop } from "~/features/shop/use-shop"
import { MenuLink } from "~/ui/menu-link"
import { Sheet } from "~/ui/sheet"

export function MobileMenu({ onClose }: { onClose: () => void }): ReactNode {
  const links = [
    { to: "/", label: "Home", icon: House },
    ...departments(useShop()),
    { to: "/cart", label: "Cart", icon: ShoppingBag },
  ]
  return (
    <Sheet title="Menu" shape="drawer" onClose={onClose}>
      <nav aria-label="Categories" className="-mx-2">
        {links.map(({ to, label, icon }) => (
          <MenuLink key={to} to={to} label={label} icon={icon} onClick={onClose} />
        ))}
        <MyOrdersLink onClick={onClose} />
      </nav>
      <MobileAccount onClose={onClose} />
    </Sheet>
  )
}
