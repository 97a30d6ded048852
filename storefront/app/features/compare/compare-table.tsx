import { clsx } from "clsx"
import type { ReactNode } from "react"
import { addToCart } from "~/features/cart/add-to-cart"
import { Button } from "~/ui/button"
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
  const { length } = columns
  return (
    <div
      role="region"
      aria-label="Comparison"
      tabIndex={0}
      // Inside a box that scrolls sideways, the last row can't stay on screen.
      className={clsx(
        "relative -mx-4 px-2.5 md:-mx-3 md:px-0",
        length > 2 && "max-md:overflow-x-auto",
      )}
    >
      <table
        className="w-full table-fixed text-sm"
        style={{
          minWidth: `${length * COLUMN_REM}rem`,
          maxWidth: `${length * WIDEST_COLUMN_REM}rem`,
        }}
      >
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
        <tfoot className="sticky bottom-0 bg-white shadow-[0_-1px_var(--color-line)]">
          <tr>
            {columns.map(({ product, variant }, place) => (
              <td key={place} className="px-1.5 py-2 md:px-3">
                <p dir="auto" className="mb-2 truncate font-semibold">
                  {product.title}
                </p>
                <Button
                  variant={variant.available ? "primary" : "secondary"}
                  size="compact"
                  className="w-full"
                  onClick={() => addToCart(product, variant)}
                >
                  {variant.available ? "Add to Cart" : "Sold Out"}
                  <span className="sr-only">: {product.title}</span>
                </Button>
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  )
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
