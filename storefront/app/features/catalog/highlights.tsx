// What the home page shows between its slides and the list of all products.
import { ChevronRight, TrendingDown } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { Highlights } from "#contract/suggestions"
import { SuggestionRow } from "~/entities/product/suggestion-row"
import { brandPath, infoPath, PRICE_DROPS_PATH, USED_PHONES_PATH } from "~/entities/shop/addresses"
import { departments } from "~/entities/shop/departments"
import { Promises } from "~/entities/shop/promises"
import { useShop } from "~/entities/shop/shop"
import { browserApi, type Api } from "~/lib/api"
import { useLoadedQuery, type Query } from "~/lib/use-loaded-query"
import { CHIP_ROW, chipClass } from "~/ui/chip"
import { BudgetLinks } from "./budget-links"

export function fetchHighlights(api: Api): Promise<Highlights> {
  return api("GET /store/highlights")
}

const highlightsQuery: Query<Highlights> = {
  queryKey: ["highlights"],
  queryFn: () => fetchHighlights(browserApi),
}

export function useHighlights(loaded: Highlights): Highlights {
  return useLoadedQuery(highlightsQuery, loaded)
}

export function MoreHighlights({
  deals,
  used,
  hasDrops,
}: Highlights & { hasDrops: boolean }): ReactNode {
  return (
    <>
      <BrandLinks />
      <SuggestionRow
        title={t("Deals")}
        heading="h2"
        suggestions={deals}
        more="/search?on_sale=true"
      />
      {hasDrops && <DropsLink />}
      <SuggestionRow
        title={t("Used and open box")}
        heading="h2"
        suggestions={used}
        more={USED_PHONES_PATH}
      />
    </>
  )
}

/** Why a stranger can order here. */
export function Assurances({ className }: { className: string }): ReactNode {
  const { contacts, pages, delivery_charge, pickup } = useShop()
  return (
    <div
      className={`grid grid-cols-1 content-center gap-3 rounded-lg bg-surface p-4 text-sm md:rounded-xl md:p-6 ${className}`}
    >
      <p className="text-muted">
        <span className="block text-base font-semibold tracking-tight text-ink lg:mb-1 lg:text-2xl">
          {t("Order in a chat")}
        </span>{" "}
        {t("No account, and nothing to pay on this site. We confirm every order with you first.")}
      </p>
      <p className="font-medium">
        {delivery_charge
          ? t("Delivery is {delivery_charge}.", { delivery_charge: formatRupees(delivery_charge) })
          : t("Delivery is free.")}
        {pickup && ` ${t("Pickup is free.")}`}
      </p>
      <Promises className="grid grid-cols-1 gap-1.5" />
      {pages.includes("about") && (
        <Link to={infoPath("about")} className="-my-3 py-3 font-medium text-accent hover:underline">
          <bdi>{contacts.address ?? t("About us")}</bdi>
        </Link>
      )}
    </div>
  )
}

function BrandLinks(): ReactNode {
  const brands = useShop().brands.filter(({ phone_count }) => phone_count > 0)
  if (brands.length === 0) return null
  return (
    <section className="mt-6 md:mt-10">
      <h2 className="mb-2 text-lg font-semibold tracking-tight md:text-xl">
        {t("Phones by brand and budget")}
      </h2>
      <nav aria-label={t("Phones by brand")} className={CHIP_ROW}>
        {brands.map(({ handle, name }) => (
          <Link key={handle} to={brandPath(handle)} prefetch="intent" className={chipClass(false)}>
            <bdi>{name}</bdi>
          </Link>
        ))}
      </nav>
      <BudgetLinks />
    </section>
  )
}

/** On a phone the top bar keeps these in its menu, where a first visitor wouldn't look. */
export function DepartmentLinks(): ReactNode {
  return (
    <nav
      aria-label={t("Shop by category")}
      className="-mx-4 mt-3 scrollbar-hidden flex overflow-x-auto px-2 py-1 md:hidden"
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

function DropsLink(): ReactNode {
  return (
    <Link
      to={PRICE_DROPS_PATH}
      prefetch="intent"
      className="mt-3 flex min-h-11 items-center gap-2 rounded-md bg-success-soft px-4 text-sm font-semibold text-success md:w-fit"
    >
      <TrendingDown className="size-4.5" />
      <span className="grow">{t("Recent price drops")}</span>
      <ChevronRight className="size-4 rtl:mirror" />
    </Link>
  )
}
