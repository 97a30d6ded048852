import { clsx } from "clsx"
import type { ReactNode } from "react"
import type { ListedProduct } from "#contract/catalog"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import { countOf } from "~/lib/count-of"
import { Button } from "~/ui/button"
import { Picture } from "~/ui/picture"
import type { SearchResults } from "./suggestions"

interface SuggestionListProps extends SearchResults {
  id: string
  active: ListedProduct | undefined
  onChoose: (product: ListedProduct) => void
}

const WITHOUT_PRODUCTS = {
  searching: /* i18n */ "Searching...",
  failed: /* i18n */ "Search failed. Check your connection and try again.",
  done: /* i18n */ "No products found",
}

export function SuggestionList(props: SuggestionListProps): ReactNode {
  const { id, status, products, isNearest, active, onChoose } = props
  const found = products.length > 0
  return (
    <div
      // Keeps the focus in the box, whose blur would close this before the click lands.
      onMouseDown={(event) => event.preventDefault()}
      className="absolute inset-x-0 top-full z-20 mt-2 rounded-lg bg-white p-2 shadow-floating"
    >
      <p role="status" className={found && !isNearest ? "sr-only" : "p-3 text-sm text-muted"}>
        {isNearest
          ? t("Nothing matches in full. The nearest:")
          : found
            ? countOf(products.length, "suggestion")
            : t(WITHOUT_PRODUCTS[status])}
      </p>
      <ul id={id} role="listbox" aria-label={t("Suggestions")} hidden={!found}>
        {products.map((product) => (
          <li
            key={product.id}
            id={id + product.id}
            role="option"
            aria-selected={product === active}
            onClick={() => onChoose(product)}
            className={clsx(
              "flex cursor-pointer items-center gap-3 rounded-md p-1.5 pe-3 text-sm",
              product === active ? "bg-accent-soft ring-2 ring-accent" : "hover:bg-surface",
            )}
          >
            <Picture
              src={product.images[0]}
              alt=""
              sizes="44px"
              square
              className="size-11 shrink-0 rounded-sm bg-surface"
            />
            <bdi className="line-clamp-2 min-w-0 grow font-medium">{product.title}</bdi>
            <span className="shrink-0 text-end tabular-nums">
              {formatRupees(product.price)}
              {product.sold_out && (
                <span className="block text-xs text-muted">{t("Sold out")}</span>
              )}
            </span>
          </li>
        ))}
      </ul>
      {found && (
        <Button type="submit" variant="ghost" tabIndex={-1} className="mt-1 w-full">
          {t("See All Results")}
        </Button>
      )}
    </div>
  )
}
