import { clsx } from "clsx"
import type { ReactNode } from "react"
import { Link, useLocation } from "react-router"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { Suggestion } from "#contract/suggestions"
import { productPath, withDialog } from "~/entities/shop/addresses"
import { ButtonLink } from "~/ui/button"
import { Tags } from "~/ui/tags"
import { CARD_WIDTHS, ProductPicture } from "./product-picture"
import { factsOf } from "./variants"

interface SuggestionRowProps {
  title: string
  heading: "h2" | "h3"
  suggestions: Suggestion[]
  /** The list that has them all. */
  more?: string
  /** For a row on the first screen, where a phone has no room for its title. */
  leads?: boolean
}

/** Each opens as a dialog, so that a shopper who adds a cover is still where they were. */
export function SuggestionRow(props: SuggestionRowProps): ReactNode {
  const { title: label, heading: Heading, suggestions, more, leads } = props
  const { pathname, search } = useLocation()
  if (suggestions.length === 0) return null
  return (
    <section aria-label={label} className={leads ? undefined : "mt-6 md:mt-10"}>
      <div className={clsx("flex min-h-11 items-center justify-between", leads && "max-md:hidden")}>
        <Heading className="text-lg font-semibold tracking-tight md:text-xl">{label}</Heading>
        {more && (
          <ButtonLink
            to={more}
            variant="ghost"
            size="compact"
            aria-label={t("See All: {label}", { label })}
            className="-me-2"
          >
            {t("See All")}
          </ButtonLink>
        )}
      </div>
      <ul className="-mx-4 flex gap-3 overflow-x-auto px-4 py-1 max-md:scrollbar-hidden md:gap-5">
        {suggestions.map((suggestion, place) => {
          const {
            handle,
            title,
            image,
            variant_id,
            configuration,
            price,
            earlier_price,
            condition,
          } = suggestion
          return (
            <li
              key={handle}
              className="relative w-33 shrink-0 md:w-[calc(25%-0.9375rem)] lg:w-[calc((100%-6.25rem)/6)]"
            >
              <Link
                to={{ pathname, search: withDialog(search, handle, variant_id) }}
                mask={productPath(handle, variant_id)}
                preventScrollReset
                className="flex flex-col rounded-lg text-sm"
              >
                <ProductPicture
                  src={image}
                  title={title}
                  alt=""
                  sizes="(min-width: 1024px) 15vw, (min-width: 768px) 22vw, 132px"
                  widths={CARD_WIDTHS}
                  priority={leads && place < 2 ? "eager" : "lazy"}
                  className="-order-1 aspect-square rounded-lg"
                />
                <bdi className="line-clamp-2">{title}</bdi>{" "}
                <bdi className="block truncate text-xs text-muted">{configuration}</bdi>{" "}
                <span className="-order-1 mt-1.5 font-semibold tabular-nums md:text-base">
                  {formatRupees(price)}
                </span>
                <Tags
                  quiet
                  tags={factsOf({
                    ...suggestion,
                    condition: condition === "new" ? null : condition,
                  })}
                />
                {earlier_price && (
                  <span className="block text-2xs font-medium text-success md:text-xs">
                    <s className="me-1.5 font-normal text-muted max-md:hidden">
                      {formatRupees(earlier_price)}
                    </s>
                    {t("Save {amount}", { amount: formatRupees(earlier_price - price) })}
                  </span>
                )}
              </Link>
            </li>
          )
        })}
      </ul>
    </section>
  )
}
