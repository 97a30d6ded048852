import type { Signed } from "#contract/desk"
import type { ReactNode } from "react"
import { formatShopTime } from "~/features/orders/shop-time"

export function Signature({ at, by }: Signed): ReactNode {
  return (
    <p className="text-xs text-muted">
      <time dateTime={at}>{formatShopTime(at)}</time>
      {by && " · "}
      <bdi>{by}</bdi>
    </p>
  )
}
