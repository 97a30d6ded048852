import { Smartphone } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Shop } from "#contract/shop"
import { Picture } from "~/ui/picture"
import { useShop } from "./shop"

export function Logo(): ReactNode {
  return (
    <Link to="/" prefetch="intent" className="flex min-h-11 min-w-0 rounded-md">
      <ShopLogo {...useShop()} />
    </Link>
  )
}

/** The letters that fit a phone's top bar. */
const ONE_LINE = 11
const TWO_LINES = "line-clamp-2 wrap-anywhere max-md:text-sm max-md:leading-4.5"

export function ShopLogo(shop: Pick<Shop, "name" | "logo" | "logo_wide">): ReactNode {
  const { name, logo, logo_wide } = shop
  const wide = Boolean(logo) && logo_wide
  return (
    <span className="flex min-w-0 items-center gap-2 text-lg font-bold tracking-tight md:text-xl">
      {logo ? (
        <Picture
          src={logo}
          alt=""
          priority="eager"
          sizes={wide ? "160px" : "72px"}
          className={
            wide
              ? "h-9 w-40 [&_img]:object-left rtl:[&_img]:object-right"
              : "size-9 shrink-0 rounded-sm"
          }
        />
      ) : (
        <span
          data-plain-mark
          className="grid size-8 shrink-0 place-items-center rounded-md bg-accent text-white"
        >
          <Smartphone className="size-4.5" />
        </span>
      )}
      <bdi className={wide ? "sr-only" : name.length > ONE_LINE ? TWO_LINES : "truncate"}>
        {name}
      </bdi>
    </span>
  )
}
