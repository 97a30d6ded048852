// What a card and a product's page both show beside the name and the price.
import { clsx } from "clsx"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { Variant } from "#contract/product"
import type { Rating } from "#contract/reviews"
import { countOf } from "~/lib/count-of"

/** The average of a product's reviews, and how many there are. */
export function Stars({ rating }: { rating: Rating | undefined }): ReactNode {
  if (!rating) return null
  const { average, count } = rating
  return (
    <span
      role="img"
      aria-label={t("Rated {average} of 5 in {count}", {
        average,
        count: countOf(count, "review"),
      })}
      className="shrink-0 text-muted"
    >
      <span className="text-star">★</span>{" "}
      <span className="font-semibold text-ink">{average.toFixed(1)}</span>
      {` (${count})`}
    </span>
  )
}

export function Saving({ variant, className }: { variant: Variant; className: string }): ReactNode {
  if (!variant.earlier_price) return null
  return (
    <p className={clsx("flex flex-wrap gap-x-1.5", className)}>
      <span className="sr-only">{t("Was")}</span>
      <s className="text-muted">{formatRupees(variant.earlier_price)}</s>
      <span className="font-medium text-success">
        {t("Save {amount}", { amount: formatRupees(variant.earlier_price - variant.price) })}
      </span>
    </p>
  )
}
