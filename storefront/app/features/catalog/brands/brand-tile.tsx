import type { Navigation } from "#contract/shop"
import { clsx } from "clsx"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { brandPath } from "~/features/shop/addresses"
import { countOf } from "~/lib/count-of"
import { BRAND_MARKS } from "./brand-marks"

export function BrandTile({ brand }: { brand: Navigation["brands"][number] }): ReactNode {
  const { background, color, icon, wide, word = brand.name } = BRAND_MARKS.get(brand.handle) ?? {}
  return (
    <Link to={brandPath(brand.handle)} prefetch="intent" className="group block rounded-lg">
      <span
        aria-hidden
        style={{ background, color }}
        className="flex h-24 items-center justify-center overflow-hidden rounded-lg bg-muted px-3 text-white transition-opacity group-hover:opacity-90 md:h-32"
      >
        {icon ? (
          <span
            style={{ WebkitMask: `url(${icon}) center / contain no-repeat` }}
            className={clsx("bg-current", wide ? "size-24 md:size-28" : "size-11 md:size-13")}
          />
        ) : (
          <bdi className="truncate text-2xl font-bold tracking-tight md:text-3xl">{word}</bdi>
        )}
      </span>
      <span className="mt-2 flex items-baseline justify-between gap-2 px-1">
        <bdi className="truncate text-sm font-semibold">{brand.name}</bdi>{" "}
        <span className="shrink-0 text-xs text-muted">{countOf(brand.phone_count, "phone")}</span>
      </span>
    </Link>
  )
}
