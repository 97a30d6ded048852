import { ChevronRight, House, ShoppingBag } from "lucide-react"
import type { ReactNode } from "react"
import { NavLink } from "react-router"
import { departments } from "~/features/shop/departments"
import { useShop } from "~/features/shop/use-shop"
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
        {links.map(({ to, label, icon: Icon }) => (
          <NavLink
            key={to}
            to={to}
            prefetch="intent"
            onClick={onClose}
            className="aria-[current]:bg-accent-soft aria-[current]:text-accent-strong flex h-13 items-center gap-4 rounded-md px-3 font-medium -outline-offset-2"
          >
            <Icon strokeWidth={1.5} className="size-5.5 shrink-0" />
            <bdi className="truncate">{label}</bdi>
            <ChevronRight className="text-line-strong rtl:mirror ms-auto size-4 shrink-0" />
          </NavLink>
        ))}
      </nav>
    </Sheet>
  )
}
