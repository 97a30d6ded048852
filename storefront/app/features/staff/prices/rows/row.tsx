import { formatRupees } from "#contract/money"
import type { SheetRow } from "#contract/price-sheet"
import { clsx } from "clsx"
import type { ReactNode } from "react"
import { CheckField } from "~/ui/check-field"
import { Tags, type Tag } from "~/ui/tags"
import { ACTION_NAMES } from "./filters"
import { MatchButton } from "./match-button"
import { RowValues } from "./row-values"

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
  const reverted = undone && !left && (action === "update" || action === "create")
  const isWaiting = tick && !tick.checked && "Needs a tick"
  const fate = left ? "Left alone" : reverted ? "Undone" : isWaiting
  return (
    <li
      className={clsx("space-y-1 px-4 py-3 text-sm", row.steep && !reverted && "bg-warning-soft")}
    >
      <p className="flex items-baseline justify-between gap-3">
        <bdi className="line-clamp-3 min-w-0 font-semibold">{title}</bdi>{" "}
        <span
          className={clsx(
            "shrink-0 text-xs font-medium",
            fate ? "text-muted" : ACTION_COLORS[action],
          )}
        >
          {fate || ACTION_NAMES[action]}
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
