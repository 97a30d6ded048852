import { clsx } from "clsx"
import { ChevronDown } from "lucide-react"
import { useState, type ReactNode } from "react"
import { flushSync } from "react-dom"
import { formatRupees } from "#contract/money"
import { countOf } from "~/lib/count-of"
import { RupeeField } from "~/staff/amounts"
import { describeMove } from "~/staff/steep-change"
import { TextField } from "~/ui/text-field"
import { nameOf, type Lines } from "./product-lines"
import {
  cellError,
  editOf,
  shopperNotesOf,
  steepChangeIn,
  textOf,
  withTyped,
  type CellEdit,
  type CellField,
} from "./table-edits"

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
        {!open && <ShopperNotes lines={colors} edits={edits} />}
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
      <ShopperNotes {...cell} />
    </div>
  )
}

function ShopperNotes({ lines, edits }: Pick<LineRowProps, "lines" | "edits">): ReactNode {
  return shopperNotesOf(lines, edits).map((note) => (
    <p key={note} className="order-last col-span-full mt-1 text-end text-xs text-accent-strong">
      {note}
    </p>
  ))
}

export interface EditProps {
  edits: CellEdit[]
  onEdits: (edits: CellEdit[]) => void
}

interface CellProps extends EditProps {
  /** It sets them all. */
  lines: Lines
  field: CellField
}

/** A field in its row's grid, whose hint or error takes a line of its own under that row. */
function Cell({ lines, field, edits, onEdits }: CellProps): ReactNode {
  const [text = "", ...otherTexts] = new Set(lines.map((line) => textOf(edits, line, field)))
  const value = otherTexts.length > 0 ? "" : text
  const saved = lines.every((line) => line[field] === lines[0][field]) ? lines[0][field] : undefined
  const edit = value ? lines.map((line) => editOf(edits, line, field)).find(Boolean) : undefined
  const error = cellError(field, edit?.typed ?? "")
  const steep = edit && !error ? steepChangeIn(edit) : undefined
  const move = steep && describeMove(steep.from, steep.to)
  const Input = field === "price" ? RupeeField : TextField
  const [focused, setFocused] = useState(false)

  return (
    <Input
      label={`${field === "price" ? "Price" : "Stock"} of ${nameOf(lines)}`}
      labelHidden
      inputMode={field === "price" ? "decimal" : "numeric"}
      autoComplete="off"
      dir="ltr"
      placeholder={otherTexts.length > 0 || saved === undefined ? "Varies" : String(saved ?? "–")}
      value={focused ? value : grouped(value)}
      hint={edit && [describeEarlier(edit), move].filter(Boolean).join(" · ")}
      error={error}
      onFocus={({ currentTarget }) => {
        // Dropping the commas afterwards would drop the selection too.
        flushSync(() => setFocused(true))
        currentTarget.select()
      }}
      onBlur={() => setFocused(false)}
      onText={(typed) => onEdits(withTyped(edits, lines, field, typed))}
      className={clsx(
        "contents [&>input]:px-2.5 [&>input]:text-end [&>input]:text-base [&>input]:tabular-nums",
        "[&>p]:order-last [&>p]:col-span-full [&>p]:text-end [&>p]:text-xs",
        edit && "[&>input]:font-semibold",
        edit && (move ? "[&>input]:bg-warning-soft" : "[&>input]:bg-accent-soft"),
        move && "[&>p]:font-medium [&>p]:text-warning",
      )}
    />
  )
}

function grouped(text: string): string {
  return /^\d{4,15}$/.test(text) ? Number(text).toLocaleString("en-US") : text
}

function describeEarlier({ field, from }: CellEdit): string {
  if (field === "stock") return `Stock was ${from ?? "not counted"}`
  return from === null ? "Had no price" : `Was ${formatRupees(from)}`
}
