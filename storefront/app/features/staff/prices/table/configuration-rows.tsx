import { clsx } from "clsx"
import { ChevronDown } from "lucide-react"
import { useState, type ReactNode } from "react"
import { countOf } from "~/lib/count-of"
import type { Lines } from "../price-lines"
import { Cell, type EditProps } from "./cell"
import { editOf, shoppersViewOf, textOf } from "./edits"

export const COLUMNS_CLASS =
  "grid grid-cols-[minmax(0,1fr)_6.5rem_4rem] items-center gap-x-2 text-sm md:grid-cols-[minmax(0,1fr)_9rem_6rem]"

/** One price for all of a configuration's colours, which unfold to their own prices and stock. */
export function ConfigurationRows({
  colors,
  ...editing
}: EditProps & { colors: Lines }): ReactNode {
  const { edits } = editing
  const [{ configuration, color }] = colors
  const [open, setOpen] = useState(
    () =>
      new Set(colors.map((line) => textOf(edits, line, "price"))).size > 1 ||
      colors.some((line) => line.stock !== null || editOf(edits, line, "stock")),
  )

  if (colors.length === 1) {
    return (
      <LineRow lines={colors} {...editing}>
        <bdi className="block">{configuration}</bdi>
        <bdi className="text-muted">{color}</bdi>
      </LineRow>
    )
  }
  return (
    <>
      <div className={COLUMNS_CLASS}>
        <button
          type="button"
          aria-expanded={open}
          className="min-h-11 rounded-sm text-start"
          onClick={() => setOpen(!open)}
        >
          <bdi className="block">{configuration}</bdi>{" "}
          <span className="flex items-center gap-1 text-accent">
            {countOf(colors.length, "color")}
            <ChevronDown className="size-4" style={open ? { transform: "scaleY(-1)" } : {}} />
          </span>
        </button>
        <Cell lines={colors} field="price" {...editing} />
        {!open && <ShoppersView lines={colors} edits={edits} />}
      </div>
      {open &&
        colors.map((line) => (
          <LineRow key={line.variant_id} lines={[line]} indented {...editing}>
            <bdi>{line.color}</bdi>
          </LineRow>
        ))}
    </>
  )
}

interface LineRowProps extends EditProps {
  lines: Lines
  indented?: boolean
  children: ReactNode
}

function LineRow({ indented, children, ...cell }: LineRowProps): ReactNode {
  return (
    <div className={COLUMNS_CLASS}>
      <p className={clsx(indented && "border-s-2 border-line py-1 ps-3 text-muted")}>{children}</p>
      <Cell field="price" {...cell} />
      <Cell field="stock" {...cell} />
      <ShoppersView {...cell} />
    </div>
  )
}

function ShoppersView({ lines, edits }: Pick<LineRowProps, "lines" | "edits">): ReactNode {
  return shoppersViewOf(lines, edits).map((note) => (
    <p key={note} className="order-last col-span-full mt-1 text-end text-xs text-accent-strong">
      {note}
    </p>
  ))
}
