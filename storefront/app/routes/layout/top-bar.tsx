import { Menu, Search, ShoppingBag } from "lucide-react"
import { useState, type ReactNode } from "react"
import { NavLink, useLocation } from "react-router"
import { t } from "#contract/language"
import { countItems, describeCount, storedCart } from "~/entities/cart/cart"
import { departments } from "~/entities/shop/departments"
import { Logo } from "~/entities/shop/logo"
import { useShop } from "~/entities/shop/shop"
import { AccountControl } from "~/features/accounts/account-control"
import { SearchBox } from "~/features/search/search-box"
import { useStoredValue } from "~/lib/stored-value"
import { useLazyModule } from "~/lib/use-lazy-module"
import { IconButton } from "~/ui/button"
import { CountLink } from "~/ui/count-link"
import { Container } from "~/ui/page"
import { LanguageSwitch } from "./language-switch"

/** Only the first row stays on screen: under it is the search on a phone, else the categories. */
export function TopBar(): ReactNode {
  // Where a shopper is buying, the first screen goes to that, and the search is a tap away.
  const isBuying = /^\/(products\/|checkout)/.test(useLocation().pathname)
  return (
    <>
      <header className="sticky top-0 z-30 border-b border-line bg-white">
        <Container className="flex h-14 items-center gap-1 md:h-17 md:gap-8">
          <MenuButton />
          <div
            className={`flex min-w-0 flex-1 ${isBuying ? "max-[400px]:[&_[data-plain-mark]]:hidden" : ""}`}
          >
            <Logo />
          </div>
          <SearchBox className="w-1/2 max-w-xl max-md:hidden" />
          <div className="-me-2 flex justify-end md:flex-1">
            {isBuying && (
              <span className="md:hidden">
                <CountLink to="/search" aria-label={t("Search")} icon={Search} count={0} />
              </span>
            )}
            <LanguageSwitch />
            <AccountControl />
            <CartLink />
          </div>
        </Container>
      </header>
      {!isBuying && <SearchBox className="mx-4 mt-2 md:hidden" />}
      <nav aria-label={t("Categories")} className="border-b border-line max-md:hidden">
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

const loadMenu = (): Promise<typeof import("./mobile-menu")> => import("./mobile-menu")

function MenuButton(): ReactNode {
  const [open, setOpen] = useState(false)
  const menu = useLazyModule(loadMenu, open)
  return (
    <>
      <IconButton
        icon={Menu}
        label={t("Menu")}
        aria-haspopup="dialog"
        className="-ms-3 md:hidden"
        onClick={() => setOpen(true)}
      />
      {open && menu && <menu.MobileMenu onClose={() => setOpen(false)} />}
    </>
  )
}

function CartLink(): ReactNode {
  const count = countItems(useStoredValue(storedCart) ?? [])
  return (
    <CountLink
      to="/cart"
      // A cart that holds something must open even if the connection is lost by then.
      prefetch={count > 0 ? "render" : "intent"}
      aria-label={count > 0 ? t("Cart, {items}", { items: describeCount(count) }) : t("Cart")}
      icon={ShoppingBag}
      count={count}
    />
  )
}
