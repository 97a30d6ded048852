import type { ReactNode } from "react"
import { NavLink, useMatch } from "react-router"
import { AccountControl } from "~/features/account/menu/account-control"
import { CartLink } from "~/features/cart/cart-link"
import { SearchBox } from "~/features/search/search-box"
import { departments } from "~/features/shop/departments"
import { useShop } from "~/features/shop/use-shop"
import { Container } from "~/ui/container"
import { Logo } from "./logo"
import { MenuButton } from "./menu-button"

/** Only the first row stays on screen: under it is the search on a phone, else the categories. */
export function TopBar(): ReactNode {
  // Staff pages have a search of their own, and a phone has no room for two.
  const atWork = useMatch("/staff/*")
  return (
    <>
      <header className="sticky top-0 z-30 border-b border-line bg-white">
        <Container className="flex h-14 items-center gap-1 md:h-17 md:gap-8">
          <MenuButton />
          <div className="flex min-w-0 flex-1">
            <Logo />
          </div>
          <SearchBox className="w-1/2 max-w-xl max-md:hidden" />
          <div className="-me-2 flex justify-end md:flex-1">
            <AccountControl />
            <CartLink />
          </div>
        </Container>
      </header>
      {!atWork && <SearchBox className="mx-4 mt-3 md:hidden" />}
      <nav aria-label="Categories" className="border-b border-line max-md:hidden">
        <Container className="flex flex-wrap justify-center gap-x-7 lg:gap-x-10">
          {departments(useShop()).map(({ to, label }) => (
            <NavLink
              key={to}
              to={to}
              prefetch="intent"
              className="-mb-px flex h-11 max-w-56 items-center text-sm font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:text-ink aria-[current]:shadow-[inset_0_-2px_0]"
            >
              <bdi className="truncate">{label}</bdi>
            </NavLink>
          ))}
        </Container>
      </nav>
    </>
  )
}
