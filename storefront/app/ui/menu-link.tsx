import { ChevronRight, type LucideIcon } from "lucide-react"
import type { ReactNode } from "react"
import { NavLink, type NavLinkProps } from "react-router"

export const MENU_ROW_CLASS =
  "aria-[current]:bg-accent-soft aria-[current]:text-accent-strong flex h-13 w-full items-center gap-4 rounded-md px-3 font-medium -outline-offset-2"

interface MenuLinkProps extends Pick<
  NavLinkProps,
  "to" | "reloadDocument" | "replace" | "onClick"
> {
  label: string
  icon: LucideIcon
}

export function MenuLink({ label, icon: Icon, ...link }: MenuLinkProps): ReactNode {
  return (
    <NavLink
      prefetch={link.reloadDocument ? "none" : "intent"}
      className={MENU_ROW_CLASS}
      {...link}
    >
      <Icon strokeWidth={1.5} className="size-5.5 shrink-0" />
      <bdi className="truncate">{label}</bdi>
      <ChevronRight className="ms-auto size-4 shrink-0 text-line-strong rtl:mirror" />
    </NavLink>
  )
}
