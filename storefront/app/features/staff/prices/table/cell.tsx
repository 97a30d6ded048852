import { formatRupees } from "#contract/money"
import { clsx } from "clsx"
import { useState, type ReactNode } from "react"
import { flushSync } from "react-dom"
import { TextField } from "~/ui/text-field"
import { RupeeField } from "../../rupee-field"
import { describeMove } from "../../steep-change"
import { nameOf, type Lines } from "../price-lines"
import { editOf, mistakeIn, steepChangeIn, textOf, withTyped, type Edit, type Field } from "./edits"

export interface EditProps {
  edits: Edit[]
  onEdits: (edits: Edit[]) => void
}

interface CellProps extends EditProps {
  /** It sets them all. */
  lines: Lines
  field: Field
}

/** A field in its row's grid, whose hint or error takes a line of its own under that row. */
export function Cell({ lines, field, edits, onEdits }: CellProps): ReactNode {
  const [text = "", ...otherTexts] = new Set(lines.map((line) => textOf(edits, line, field)))
  const value = otherTexts.length > 0 ? "" : text
  const saved = lines.every((line) => line[field] === lines[0][field]) ? lines[0][field] : undefined
  const edit = value ? lines.map((line) => editOf(edits, line, field)).find(Boolean) : undefined
  const error = mistakeIn(field, edit?.typed ?? "")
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

function describeEarlier({ field, from }: Edit): string {
  if (field === "stock") return `Stock was ${from ?? "not counted"}`
  return from === null ? "Had no price" : `Was ${formatRupees(from)}`
}
