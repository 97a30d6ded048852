import { clsx } from "clsx"
import type { ReactNode } from "react"
import { formatRupees } from "#contract/money"
import type { SheetAction, SheetRow } from "#contract/price-sheet"
import { describeMove } from "~/staff/steep-change"
import { CheckField } from "~/ui/choices"
import { Tags, type Tag } from "~/ui/tags"
import { MatchButton } from "./match-dialog"

const ACTION_COLORS = {
  update: "text-accent",
  create: "text-success",
  skip: "text-danger",
  unchanged: "text-muted",
}

interface RowProps {
  row: SheetRow
  /** Whether it came from a line that can be looked up. */
  numbered: boolean
  /** Whether its sheet was undone. */
  undone: boolean
  onMatch?: () => void
  /** For a steep row of a preview. */
  tick?: { checked: boolean; onCheck: (checked: boolean) => void }
}

export function Row({ row, numbered, undone, onMatch, tick }: RowProps): ReactNode {
  const { action, title, choice, tab, line, cost, brand, new_brand, problem, note, left } = row
  const facts = [brand, choice, numbered && tab, numbered && `Line ${line}`].filter(Boolean)
  if (cost !== undefined) facts.push(`Cost ${formatRupees(cost)}`)
  const tags: Tag[] = new_brand ? [{ tone: "success", text: `New brand: ${new_brand}` }] : []
  const reverted = undone && !left && !row.outcome && (action === "update" || action === "create")
  const isWaiting = tick && !tick.checked && "Needs a tick"
  const outcome = reverted ? "Undone" : (describeOutcome(row, undone) ?? isWaiting)
  return (
    <li
      className={clsx("space-y-1 px-4 py-3 text-sm", row.steep && !reverted && "bg-warning-soft")}
    >
      <p className="flex items-baseline justify-between gap-3">
        <bdi className="line-clamp-3 min-w-0 font-semibold">{title}</bdi>{" "}
        <span
          className={clsx(
            "shrink-0 text-xs font-medium",
            outcome ? "text-muted" : ACTION_COLORS[action],
          )}
        >
          {outcome || ACTION_NAMES[action]}
        </span>
      </p>
      <p className="text-xs text-muted">
        {facts.map((fact, place) => (
          <span key={place}>
            {place > 0 && " · "}
            <bdi>{fact}</bdi>
          </span>
        ))}
      </p>
      {reverted ? (
        <del className="block text-muted">
          <RowValues row={{ ...row, steep: undefined }} />
        </del>
      ) : (
        <RowValues row={row} />
      )}
      {!reverted && <Tags tags={tags} />}
      {problem && <p>{problem}</p>}
      {note && <p className="text-xs">{note}</p>}
      {left && <p className="font-medium text-warning">{left}</p>}
      {tick && <CheckField label={`Yes, sell it for ${formatRupees(row.price ?? 0)}`} {...tick} />}
      {onMatch && <MatchButton row={row} onClick={onMatch} />}
    </li>
  )
}

function describeOutcome({ left, outcome }: SheetRow, undone: boolean): string | undefined {
  if (outcome === "already") return "Was so already"
  if (outcome === "partly") return undone ? "Partly undone" : "Partly changed"
  return left && "Left alone"
}

function RowValues({ row }: { row: SheetRow }): ReactNode {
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

export const ACTION_NAMES: Record<SheetAction, string> = {
  skip: "Skipped",
  update: "Changed",
  create: "New",
  unchanged: "Unchanged",
}
