import type { SavedProduct } from "#contract/product-form"
import { STOCK_REASON_LABELS, type StockMovement, type StockMovementPage } from "#contract/stock"
import { useInfiniteQuery } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { Link } from "react-router"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { Button } from "~/ui/button"
import { SelectField } from "~/ui/select-field"
import { LoadStatus } from "../../load-status"
import { deskOrderPath } from "../../orders/addresses"
import { Signature } from "../../signature"
import { nameVariant } from "../draft/differences"
import { Fold } from "../fields/section"

export function StockHistory({ product }: { product: SavedProduct }): ReactNode {
  const variants = product.variants.filter(({ id, stock }) => id && stock !== null)
  const [chosen, setChosen] = useState<string>()
  const variant = variants.find(({ id }) => id === chosen) ?? variants[0]
  if (!variant?.id) return null
  return (
    <Fold title="Stock history" summary="Every unit in and out, and why">
      {variants.length > 1 && (
        <SelectField
          label="Variant"
          value={variant.id}
          choices={variants.map((each) => [each.id, nameVariant(each)])}
          onChoose={setChosen}
        />
      )}
      <Movements variantId={variant.id} />
    </Fold>
  )
}

function Movements({ variantId: variant_id }: { variantId: string }): ReactNode {
  const api = useSessionApi()
  const query = useInfiniteQuery({
    queryKey: ["stock-movements", variant_id],
    queryFn: ({ pageParam: offset }) =>
      api<StockMovementPage>("/admin/stock-movements", { query: { variant_id, offset } }),
    initialPageParam: 0,
    getNextPageParam({ movements, count }, _, offset) {
      const next = offset + movements.length
      return next < count ? next : null
    },
    gcTime: 0,
  })
  const movements = query.data?.pages.flatMap((page) => page.movements)
  return (
    <>
      {movements?.length === 0 && <p className="text-sm text-muted">None has come in yet.</p>}
      <ul className="divide-y divide-line">
        {movements?.map((movement, place) => (
          <Movement key={place} {...movement} />
        ))}
      </ul>
      <LoadStatus of="the history" query={query} />
      {query.hasNextPage && (
        <Button variant="ghost" onClick={() => void query.fetchNextPage()}>
          Earlier Changes
        </Button>
      )}
    </>
  )
}

function Movement({ change, reason, order_id, order_number, at, by }: StockMovement): ReactNode {
  return (
    <li className="py-2 text-sm">
      <p className="tabular-nums">
        <span className="font-semibold">{change > 0 ? `+${change}` : `−${-change}`}</span>{" "}
        <span className="ms-1 text-muted">{STOCK_REASON_LABELS[reason]}</span>{" "}
        {order_id && (
          <Link to={deskOrderPath(order_id)} className="font-medium text-accent underline">
            Order #{order_number}
          </Link>
        )}
      </p>
      <Signature at={at} by={by} />
    </li>
  )
}
