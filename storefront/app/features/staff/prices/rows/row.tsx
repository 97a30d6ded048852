import { formatRupees } from "#contract/money"
import type { SheetRow } from "#contract/price-sheet"
import { clsx } from "clsx"
import type { ReactNode } from "react"
import { Button } from "~/ui/button"
import { Tags, type Tag } from "~/ui/tags"
import { ACTION_NAMES } from "./filters"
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
  onMatch?: () => void
}

export function Row({ row, numbered, onMatch }: RowProps): ReactNode {
  const { action, title, choice, tab, line, cost, new_brand, problem, note, left } = row
  const facts = [choice, numbered && tab, numbered && `Line ${line}`].filter(Boolean)
  if (cost !== undefined) facts.push(`Cost ${formatRupees(cost)}`)
  const tags: Tag[] = new_brand ? [{ tone: "success", text: `New brand: ${new_brand}` }] : []
  return (
    <li className={clsx("space-y-1 px-4 py-3 text-sm", row.steep && "bg-warning-soft")}>
      <p className="flex items-baseline justify-between gap-3">
        <bdi className="line-clamp-3 min-w-0 font-semibold">{title}</bdi>{" "}
        <span className={clsx("shrink-0 text-xs font-medium", !left && ACTION_COLORS[action])}>
          {left ? "Left alone" : ACTION_NAMES[action]}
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
      {action !== "skip" && <RowValues row={row} />}
      <Tags tags={tags} />
      {problem && <p>{problem}</p>}
      {note && <p className="text-muted">{note}</p>}
      {left && <p className="font-medium text-warning">{left}</p>}
      {onMatch && (
        <Button variant="soft" aria-haspopup="dialog" className="mt-1" onClick={onMatch}>
          {action === "skip" ? "Match by Hand" : "Change Match"}
        </Button>
      )}
    </li>
  )
}
