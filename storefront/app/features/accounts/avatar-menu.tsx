import { LogOut } from "lucide-react"
import { DropdownMenu } from "radix-ui"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Account } from "#contract/account"
import { direction, t } from "#contract/language"
import { useSignOut } from "~/entities/session/sign-out"
import { useStaffControls } from "~/entities/session/staff-controls"
import { Avatar } from "~/ui/avatar"
import { DEMAND, Person, useAccountLinks } from "./person"

const ITEM =
  "data-highlighted:bg-surface flex min-h-11 cursor-pointer items-center gap-3 rounded-md px-3 text-sm font-medium -outline-offset-2"

export function AvatarMenu({ account }: { account: Account }): ReactNode {
  const links = useAccountLinks(account.role)
  const signOut = useSignOut()
  const staff = useStaffControls()
  return (
    <DropdownMenu.Root modal={false} dir={direction()}>
      <DropdownMenu.Trigger
        aria-label={t("Account")}
        className="relative grid size-11 place-items-center rounded-full transition-colors hover:bg-surface"
      >
        <Avatar name={account.full_name || account.email} src={account.avatar_url} size="small" />
        {staff && <staff.WaitingDot />}
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="end"
        sideOffset={4}
        collisionPadding={8}
        className="z-40 max-h-(--radix-dropdown-menu-content-available-height) w-72 animate-fade-in overflow-y-auto rounded-lg bg-white p-2 shadow-floating outline-none"
      >
        <DropdownMenu.Label className="mb-2 border-b border-line px-2 pt-2 pb-3">
          <Person {...account} />
        </DropdownMenu.Label>
        {links.map(({ label, icon: Icon, ...link }) => (
          <DropdownMenu.Item key={label} asChild className={ITEM}>
            <Link {...link}>
              <Icon strokeWidth={1.5} className="size-5" />
              {label}
              {staff && link.to === DEMAND.to && <staff.WaitingTag />}
            </Link>
          </DropdownMenu.Item>
        ))}
        <DropdownMenu.Item className={ITEM} onSelect={signOut}>
          <LogOut strokeWidth={1.5} className="size-5" />
          {t("Sign Out")}
        </DropdownMenu.Item>
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  )
}
