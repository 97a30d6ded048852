import type { ReactNode } from "react"
import { t } from "#contract/language"
import { ButtonLink } from "./button"

interface PageLinksProps {
  current: number
  last: number
  addressOf: (page: number) => string
}

export function PageLinks({ current, last, addressOf }: PageLinksProps): ReactNode {
  if (last === 1) return null

  return (
    <nav aria-label={t("Pages")} className="mt-12 flex flex-wrap justify-center gap-3">
      {current > 1 && (
        <ButtonLink
          to={addressOf(current - 1)}
          rel="prev"
          variant="outline"
          className="max-sm:grow"
        >
          {t("Previous")}
        </ButtonLink>
      )}
      <div className="flex items-center justify-center gap-1 max-sm:order-last max-sm:w-full">
        {pageNumbers(current, last).map((page, index) =>
          page === null ? (
            <span key={`gap ${index}`} aria-hidden className="px-1 text-muted">
              …
            </span>
          ) : (
            <ButtonLink
              key={page}
              to={addressOf(page)}
              aria-label={t("Page {page}", { page })}
              aria-current={page === current ? "page" : undefined}
              variant={page === current ? "secondary" : "ghost"}
              size="compact"
              className="min-w-11 tabular-nums"
            >
              {page}
            </ButtonLink>
          ),
        )}
      </div>
      {current < last && (
        <ButtonLink
          to={addressOf(current + 1)}
          rel="next"
          variant="outline"
          className="max-sm:grow"
        >
          {t("Next")}
        </ButtonLink>
      )}
    </nav>
  )
}

/** The first page, the last, and those beside the current one, with `null` for each gap. */
export function pageNumbers(current: number, last: number): (number | null)[] {
  const shown = [...new Set([1, current - 1, current, current + 1, last])].filter(
    (page) => page >= 1 && page <= last,
  )
  return shown.flatMap((page, index) => (page - (shown[index - 1] ?? 0) > 1 ? [null, page] : page))
}
