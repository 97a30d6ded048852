import type { Navigation } from "#contract/shop"
import { clsx } from "clsx"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { brandPath } from "~/features/shop/addresses"
import { countOf } from "~/lib/count-of"
import { Picture } from "~/ui/picture"
import { BRAND_MARKS } from "./brand-marks"

type Brand = Navigation["brands"][number]

const FACE =
  "flex h-24 items-center justify-center overflow-hidden rounded-lg px-3 transition-opacity group-hover:opacity-90 md:h-32"

export function BrandTile({ brand }: { brand: Brand }): ReactNode {
  return (
    <Link to={brandPath(brand.handle)} prefetch="intent" className="group block rounded-lg">
      <BrandFace {...brand} />
      <span className="mt-2 flex items-baseline justify-between gap-2 px-1">
        <bdi className="truncate text-sm font-semibold">{brand.name}</bdi>{" "}
        <span className="shrink-0 text-xs text-muted">{countOf(brand.phone_count, "phone")}</span>
      </span>
    </Link>
  )
}

export function BrandFace({ handle, name, logo }: Omit<Brand, "phone_count">): ReactNode {
  // Most logos are drawn for white, and many come with it.
  if (logo) {
    return (
      <span className={clsx(FACE, "border border-line bg-white")}>
        <Picture src={logo} alt="" sizes="240px" className="h-2/3 w-5/6" />
      </span>
    )
  }
  const { background, color, icon, wide, word = name } = BRAND_MARKS.get(handle) ?? {}
  return (
    <span aria-hidden style={{ background, color }} className={clsx(FACE, "bg-muted text-white")}>
      {icon ? (
        <span
          style={{ WebkitMask: `url(${icon}) center / contain no-repeat` }}
          className={clsx("bg-current", wide ? "size-24 md:size-28" : "size-11 md:size-13")}
        />
      ) : (
        <bdi className="truncate text-2xl font-bold tracking-tight md:text-3xl">{word}</bdi>
      )}
    </span>
  )
}
