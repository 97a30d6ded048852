import { clsx } from "clsx"
import { useRef, type ReactNode } from "react"
import { BuyBar } from "./buy-bar"
import { ColumnHead } from "./column-head"
import type { Column } from "./picks"
import type { Row } from "./rows"

/** Two fit a phone's screen, with the edge of a third to show that there is more. */
const COLUMN_REM = 9.25
const WIDEST_COLUMN_REM = 20

interface CompareTableProps {
  columns: Column[]
  rows: Row[]
  onChange: (columns: Column[]) => void
}

export function CompareTable({ columns, rows, onChange }: CompareTableProps): ReactNode {
  const table = useRef<HTMLDivElement>(null)
  const bar = useRef<HTMLDivElement>(null)
  const widths = {
    minWidth: `${columns.length * COLUMN_REM}rem`,
    maxWidth: `${columns.length * WIDEST_COLUMN_REM}rem`,
  }
  // Inside the box that scrolls sideways the bar couldn't stay on screen, so it follows that box.
  return (
    <div className="-mx-4 md:-mx-3">
      <div
        ref={table}
        role="region"
        aria-label="Comparison"
        tabIndex={0}
        className="relative overflow-x-auto px-2.5 md:px-0"
        onScroll={(event) => follow(bar.current, event.currentTarget)}
      >
        <table className="w-full table-fixed text-sm" style={widths}>
          <thead>
            <tr>
              {columns.map((column, place) => (
                <ColumnHead
                  key={place}
                  {...column}
                  onChoose={(variant) =>
                    onChange(columns.map((each) => (each === column ? { ...each, variant } : each)))
                  }
                  onRemove={() => onChange(columns.filter((each) => each !== column))}
                />
              ))}
            </tr>
          </thead>
          {rows.map((row, place) => (
            <CompareRow key={place} {...row} />
          ))}
        </table>
      </div>
      <div
        ref={bar}
        className="sticky bottom-0 overflow-x-hidden bg-white px-2.5 md:px-0"
        // Only the keyboard moves it by itself.
        onScroll={({ currentTarget: own }) =>
          own.matches(":has(:focus-visible)") && follow(table.current, own)
        }
      >
        <div className="flex border-t border-line" style={widths}>
          <BuyBar columns={columns} />
        </div>
      </div>
    </div>
  )
}

function follow(box: HTMLElement | null, { scrollLeft }: HTMLElement): void {
  if (box && box.scrollLeft !== scrollLeft) box.scrollLeft = scrollLeft
}

/** The name stands above its values, which leaves a narrow screen's width to them. */
function CompareRow({ name, values, differs }: Row): ReactNode {
  return (
    <tbody className={clsx("border-t border-line", differs && "bg-accent-soft")}>
      <tr>
        <th
          scope="rowgroup"
          colSpan={values.length}
          className="pt-2.5 text-start text-xs font-medium"
        >
          <span className="sticky start-0 px-1.5 text-muted md:px-3">
            <bdi>{name}</bdi>
            {differs && <span className="text-accent-strong"> · differs</span>}
          </span>
        </th>
      </tr>
      <tr>
        {values.map((value, place) => (
          <td
            key={place}
            className={clsx("px-1.5 pt-0.5 pb-2.5 align-top md:px-3", differs && "font-semibold")}
          >
            {value ? (
              <bdi>{value}</bdi>
            ) : (
              <span className="font-normal text-muted">Not listed</span>
            )}
          </td>
        ))}
      </tr>
    </tbody>
  )
}
