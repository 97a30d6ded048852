import { TrendingDown } from "lucide-react"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import { DROP_DAYS, type PriceDrop } from "#contract/price-history"
import { formatShopDay } from "#contract/time"
import { ProductCard } from "~/entities/product/product-card"
import { ButtonLink } from "~/ui/button"
import { EmptyState } from "~/ui/empty-state"
import { Container, PageHeading } from "~/ui/page"
import { FIRST_ROW, GRID_CLASS } from "./product-list"

export function DropsPage({ drops }: { drops: PriceDrop[] }): ReactNode {
  return (
    <Container>
      <PageHeading
        title={t("Price Drops")}
        description={t("The steepest of the last {count} days.", { count: DROP_DAYS })}
      />
      {drops.length === 0 ? (
        <EmptyState
          icon={TrendingDown}
          title={t("No drops just now")}
          description={t("Check back soon!")}
        >
          <ButtonLink to="/">{t("Browse All Products")}</ButtonLink>
        </EmptyState>
      ) : (
        <>
          <h2 className="sr-only">{t("Products")}</h2>
          <ul className={GRID_CLASS}>
            {drops.map(({ product, was, at }, index) => (
              <li key={product.id} className="grid grid-cols-1 grid-rows-[auto_1fr] gap-2">
                <p className="text-sm">
                  <span className="block font-semibold text-success tabular-nums">
                    {t("Down {amount}", { amount: formatRupees(was - product.price) })}
                  </span>{" "}
                  <span className="text-xs text-muted">
                    {t("on {day}", { day: formatShopDay(at) })}
                  </span>
                </p>
                <ProductCard product={product} priority={index < FIRST_ROW ? "first" : "lazy"} />
              </li>
            ))}
          </ul>
        </>
      )}
    </Container>
  )
}
