import type { ReactNode } from "react"
import { Link } from "react-router"
import { departments } from "~/features/shop/departments"
import { useShop } from "~/features/shop/use-shop"

/** On a phone the top bar keeps these in its menu, where a first visitor wouldn't look. */
export function DepartmentLinks(): ReactNode {
  return (
    <nav
      aria-label="Shop by category"
      className="-mx-4 scrollbar-hidden flex overflow-x-auto px-2 py-1 md:hidden"
    >
      {departments(useShop()).map(({ to, label, icon: Icon }) => (
        <Link
          key={to}
          to={to}
          prefetch="intent"
          className="flex max-w-28 min-w-17 shrink-0 flex-col items-center gap-1.5 rounded-md px-1.5 text-xs font-medium"
        >
          <span className="grid size-13 place-items-center rounded-full bg-surface">
            <Icon strokeWidth={1.5} className="size-6" />
          </span>
          <bdi className="max-w-full truncate">{label}</bdi>
        </Link>
      ))}
    </nav>
  )
}
