import { useState, type ReactNode } from "react"
import { Link } from "react-router"
import { formatRupees } from "#contract/money"
import type { PriceChange } from "#contract/price-history"
import type { SavedProduct } from "#contract/product-form"
import { STOCK_REASON_LABELS, type StockMovement } from "#contract/stock"
import { useSessionApi } from "~/entities/session/api"
import { PriceChart } from "~/features/products/price-history"
import { deskOrderPath } from "~/staff/addresses"
import { LoadStatus } from "~/staff/queries"
import { ActorAndTime } from "~/staff/text"
import { MoreButton, useGrowingList } from "~/ui/growing-list"
import { SelectField } from "~/ui/select-field"
import { nameVariant } from "./draft/differences"
import { Fold } from "./fields/section"

const SOURCES = { sheet: "Price sheet", undo: "Undoing a sheet" }
const OMISSIONS = { slip: "Replaced within the hour", undone: "Undone", hidden: "While hidden" }

export function PriceChanges({ product }: { product: SavedProduct }): ReactNode {
  const variants = product.variants.filter(({ id }) => id)
  const [chosen, setChosen] = useState(variants[0]?.id)
  if (!chosen) return null
  return (
    <Fold title="Price history" summary="Every change, and who made it">
      {variants.length > 1 && (
        <SelectField
          label="Variant"
          value={chosen}
          choices={variants.map((variant) => [variant.id, nameVariant(variant)])}
          onChoose={setChosen}
        />
      )}
      <Changes variantId={chosen} />
    </Fold>
  )
}

function Changes({ variantId }: { variantId: string }): ReactNode {
  const api = useSessionApi()
  const query = useGrowingList({
    queryKey: ["price-changes", variantId],
    fetchPage: (paging) =>
      api("GET /admin/price-history/{variant_id}", {
        params: { variant_id: variantId },
        query: paging,
      }),
    gcTime: 0,
  })
  const { data, dataUpdatedAt } = query
  const points = data?.pages[0]?.history.points ?? []
  return (
    <>
      {points.length > 1 && <PriceChart points={points} now={dataUpdatedAt} />}
      <ul className="divide-y divide-line">
        {data?.pages
          .flatMap(({ changes }) => changes)
          .map((change, place) => (
            <Change key={place} {...change} />
          ))}
      </ul>
      <LoadStatus of="the history" query={query} />
      <MoreButton list={query} variant="ghost">
        Earlier Changes
      </MoreButton>
    </>
  )
}

function Change({ price, was, source, omitted, at, by }: PriceChange): ReactNode {
  const notes = [
    was === null ? "First price" : `Was ${formatRupees(was)}`,
    source && SOURCES[source],
    omitted && OMISSIONS[omitted],
  ]
  return (
    <li className="py-2 text-sm">
      <p className="tabular-nums">
        <span className="font-semibold">{formatRupees(price)}</span>{" "}
        <span className="ms-1 text-muted">{notes.filter(Boolean).join(" · ")}</span>
      </p>
      <ActorAndTime at={at} by={by} />
    </li>
  )
}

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
  const query = useGrowingList({
    queryKey: ["stock-movements", variant_id],
    fetchPage: (paging) => api("GET /admin/stock-movements", { query: { variant_id, ...paging } }),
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
      <MoreButton list={query} variant="ghost">
        Earlier Changes
      </MoreButton>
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
      <ActorAndTime at={at} by={by} />
    </li>
  )
}
