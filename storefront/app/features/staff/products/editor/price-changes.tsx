import { formatRupees } from "#contract/money"
import type { PriceChange, StaffPriceHistory } from "#contract/price-history"
import type { SavedProduct } from "#contract/product-form"
import { useInfiniteQuery } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { PriceChart } from "~/features/price-history/price-chart"
import { Button } from "~/ui/button"
import { SelectField } from "~/ui/select-field"
import { LoadStatus } from "../../load-status"
import { Signature } from "../../signature"
import { nameVariant } from "../draft/differences"
import { Fold } from "../fields/section"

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
  const query = useInfiniteQuery({
    queryKey: ["price-changes", variantId],
    queryFn: ({ pageParam: offset }) =>
      api<StaffPriceHistory>(`/admin/price-history/${variantId}`, { query: { offset } }),
    initialPageParam: 0,
    getNextPageParam({ changes, count }, _, offset) {
      const next = offset + changes.length
      return next < count ? next : null
    },
    gcTime: 0,
  })
  const { data, dataUpdatedAt, hasNextPage, fetchNextPage } = query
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
      {hasNextPage && (
        <Button variant="ghost" onClick={() => void fetchNextPage()}>
          Earlier Changes
        </Button>
      )}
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
      <Signature at={at} by={by} />
    </li>
  )
}
