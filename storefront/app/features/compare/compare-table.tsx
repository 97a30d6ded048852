import { clsx } from "clsx"
import { X } from "lucide-react"
import { useRef, type ReactNode } from "react"
import { Link } from "react-router"
import { t } from "#contract/language"
import { formatRupees } from "#contract/money"
import type { Product, Variant } from "#contract/product"
import { addToCart } from "~/entities/cart/add-to-cart"
import { picturesOf } from "~/entities/product/variants"
import { productPath } from "~/entities/shop/addresses"
import { Button, IconButton } from "~/ui/button"
import { Picture } from "~/ui/picture"
import { SelectField } from "~/ui/select-field"
import type { Column, Row } from "./columns"

/** Two fit a phone's screen, with the edge of a third to show that there is more. */
const COLUMN_REM = 9.25
const WIDEST_COLUMN_REM = 36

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
        aria-label={t("Comparison")}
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
        <div className="flex border-t border-line-strong" style={widths}>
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
            {differs && <span className="text-accent-strong"> · {t("differs")}</span>}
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
              <span className="font-normal text-muted">{t("Not listed")}</span>
            )}
          </td>
        ))}
      </tr>
    </tbody>
  )
}

interface ColumnHeadProps extends Column {
  onChoose: (variant: Variant) => void
  onRemove: () => void
}

function ColumnHead({ product, variant, onChoose, onRemove }: ColumnHeadProps): ReactNode {
  const choices = configurationsOf(product, variant)
  return (
    <th scope="col" className="px-1.5 pb-4 text-start align-top font-normal md:px-3">
      <div className="relative rounded-lg bg-surface p-1">
        <Picture
          src={picturesOf(product, variant)[0]}
          alt=""
          sizes="200px"
          square
          priority="eager"
          className="h-24 md:h-48"
        />
        <IconButton
          icon={X}
          label={t("Remove {title}", { title: product.title })}
          className="absolute end-0 top-0 text-muted"
          onClick={onRemove}
        />
      </div>
      <Link
        to={productPath(product.handle, variant.id)}
        dir="auto"
        className="mt-2 line-clamp-2 h-10 font-semibold hover:underline"
      >
        {product.title}
      </Link>
      {/* The table's own row for it is below a phone's first screen. */}
      <p aria-hidden className="text-base font-semibold tabular-nums md:hidden">
        {formatRupees(variant.price)}
      </p>
      {choices.length > 1 ? (
        <SelectField
          label={t("Configuration of {title}", { title: product.title })}
          labelHidden
          value={variant.id}
          choices={choices.map(({ id, configuration }) => [id, configuration ?? t("Standard")])}
          onChoose={(id) => onChoose(choices.find((each) => each.id === id) ?? variant)}
        />
      ) : (
        <p className="mt-1.5 flex min-h-12 items-center text-muted">{variant.configuration}</p>
      )}
    </th>
  )
}

/** One variant of each: the chosen one, or else the cheapest colour that can be bought. */
function configurationsOf({ variants }: Product, chosen: Variant): Variant[] {
  const preferred = [chosen, ...variants.filter(({ available }) => available), ...variants]
  const names = [...new Set(variants.map(({ configuration }) => configuration))]
  return names.flatMap((name) => preferred.find((each) => each.configuration === name) ?? [])
}

/** Each column's name and button. */
function BuyBar({ columns }: { columns: Column[] }): ReactNode {
  return columns.map(({ product, variant }, place) => (
    <div
      key={place}
      className="flex min-w-0 flex-1 flex-col justify-between gap-1.5 px-1.5 py-2 md:px-3"
    >
      <p dir="auto" className="line-clamp-2 text-xs font-semibold md:text-sm">
        {product.title}
      </p>
      <Button
        variant={variant.available ? "primary" : "secondary"}
        size="compact"
        className="w-full"
        onClick={() => addToCart(product, variant)}
      >
        {variant.available ? t("Add to Cart") : t("Sold Out")}
        <span className="sr-only">: {product.title}</span>
      </Button>
    </div>
  ))
}
