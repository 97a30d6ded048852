import { formatRupees } from "#contract/money"
import type { SheetRow } from "#contract/price-sheet"
import type { ReactNode } from "react"
import { describeMove } from "../../steep-change"

export function RowValues({ row }: { row: SheetRow }): ReactNode {
  const { price, old_price, stock, old_stock, steep, details = [], specs = [] } = row
  const moves = [...details, ...specs]
  if (price === null && stock === null && !moves[0]) return null
  return (
    <p className="flex flex-wrap items-baseline gap-x-4 gap-y-1 tabular-nums">
      {price !== null && <Change from={old_price} to={price} none="No price" word={formatRupees} />}{" "}
      {steep && old_price && price !== null ? (
        <strong className="font-semibold text-warning">{describeMove(old_price, price)}</strong>
      ) : null}{" "}
      {stock !== null && (
        <span>
          <span className="text-muted">Stock</span>{" "}
          <Change from={old_stock} to={stock} none="not counted" word={String} />
        </span>
      )}
      {moves.map(({ name, from, to }) => (
        <span key={name} className="w-full wrap-anywhere">
          {" "}
          <bdi className="text-muted">{name}:</bdi>{" "}
          <Change from={from} to={to} none="none" word={(text) => <bdi>{text}</bdi>} />
        </span>
      ))}
    </p>
  )
}

interface ChangeProps<Value> {
  /** Absent if the value stays. */
  from: Value | null | undefined
  to: Value
  /** The words for `null`. */
  none: string
  word: (value: Value) => ReactNode
}

function Change<Value>({ from, to, none, word }: ChangeProps<Value>): ReactNode {
  if (from === undefined) return <span>{word(to)}</span>
  return (
    <span>
      <span className="text-muted">{from === null ? none : word(from)} →</span>{" "}
      <span className="font-semibold">{word(to)}</span>
    </span>
  )
}
