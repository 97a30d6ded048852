import type { ReactNode } from "react"
import { Link, useLocation } from "react-router"
import { formatRupees } from "#contract/money"
import type { Suggestion } from "#contract/suggestions"
import { productPath, withDialog } from "~/entities/shop/addresses"
import { Picture } from "~/ui/picture"

interface SuggestionRowProps {
  title: string
  heading: "h2" | "h3"
  suggestions: Suggestion[]
}

/** Each opens as a dialog, so that a shopper who adds a cover is still where they were. */
export function SuggestionRow(props: SuggestionRowProps): ReactNode {
  const { title: label, heading: Heading, suggestions } = props
  const { pathname, search } = useLocation()
  if (suggestions.length === 0) return null
  return (
    <section aria-label={label} className="mt-8">
      <Heading className="text-lg font-semibold tracking-tight">{label}</Heading>
      <ul className="-mx-4 mt-2 flex gap-3 overflow-x-auto px-4 py-1 md:gap-5">
        {suggestions.map(({ handle, title, image, variant_id, configuration, price }) => (
          <li key={handle} className="w-32 shrink-0 md:w-44">
            <Link
              to={{ pathname, search: withDialog(search, handle, variant_id) }}
              mask={productPath(handle, variant_id)}
              preventScrollReset
              className="block rounded-lg text-sm"
            >
              <Picture
                src={image}
                alt=""
                sizes="(min-width: 768px) 176px, 128px"
                className="aspect-square rounded-lg bg-surface"
              />
              <bdi className="mt-2 line-clamp-2 font-semibold">{title}</bdi>{" "}
              <bdi className="block truncate text-xs text-muted">{configuration}</bdi>{" "}
              <span className="mt-1 block font-semibold tabular-nums">{formatRupees(price)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  )
}
