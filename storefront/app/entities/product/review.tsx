import type { ReactNode } from "react"
import { t } from "#contract/language"
import { BEST_RATING, NAMELESS, type Review } from "#contract/reviews"
import { formatShopDate } from "#contract/time"
import { inReadingOrder } from "#contract/text"

/** As the product's page, the order's page and the staff all show it. */
export function ReviewText({ review }: { review: Review }): ReactNode {
  const { rating, text, name, answer, created_at } = review
  return (
    <div className="space-y-1.5 text-sm">
      <p className="flex flex-wrap items-baseline gap-x-2">
        <span
          role="img"
          aria-label={t("{rating} of {count} stars", { rating, count: BEST_RATING })}
          className="text-base text-star"
        >
          {"★".repeat(rating).padEnd(BEST_RATING, "☆")}
        </span>
        <bdi className="min-w-0 font-semibold">{name ?? t(NAMELESS)}</bdi>
        <span className="text-xs text-muted">{formatShopDate(created_at)}</span>
      </p>
      {text && (
        <p dir="auto" className="whitespace-pre-line [unicode-bidi:plaintext]">
          {inReadingOrder(text)}
        </p>
      )}
      {answer && (
        <div className="rounded-md bg-surface p-3">
          <p className="text-xs font-semibold text-muted">{t("The shop’s answer")}</p>
          <p dir="auto" className="whitespace-pre-line [unicode-bidi:plaintext]">
            {inReadingOrder(answer)}
          </p>
        </div>
      )}
    </div>
  )
}
