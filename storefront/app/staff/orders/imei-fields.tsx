import type { ReactNode } from "react"
import type { DeskLine } from "#contract/desk"
import { IMEI_MESSAGE, IMEIS_PER_UNIT, normalizeImei } from "#contract/imei"
import { describeChoice } from "#contract/product"
import { useField } from "~/lib/form"
import { ScanButton } from "~/staff/scanner"
import { ignoreEnter } from "~/staff/search-field"
import { Field, type FieldProps } from "~/ui/form"

/** As typed, by the id of the line or the variant. */
export type TypedImeis = Record<string, (string | null)[]>

export interface Phones {
  id: string
  name: string
  quantity: number
}

/** The phones that have not come back. */
export function phonesOf(lines: DeskLine[]): Phones[] {
  return lines
    .filter((line) => (line.is_phone || line.imeis.length > 0) && line.returned < line.quantity)
    .map((line) => ({
      id: line.id,
      name: `${line.title} ${describeChoice(line)}`,
      quantity: line.quantity - line.returned,
    }))
}

export function imeisOut({ imeis, returned_imeis }: DeskLine): string[] {
  return imeis.filter((imei) => !returned_imeis.includes(imei))
}

/** What was typed for these phones, and one more field while they can have another IMEI. */
function imeiSlots({ id, quantity }: Phones, typed: TypedImeis): string[] {
  const texts = Array.from(typed[id] ?? [], (text) => text ?? "")
  const slots = texts[texts.length - 1] === "" ? texts : [...texts, ""]
  return slots.slice(0, quantity * IMEIS_PER_UNIT)
}

export function readImeis(lines: Phones[], typed: TypedImeis): Record<string, string[]> {
  return Object.fromEntries(
    lines.map((line) => [
      line.id,
      imeiSlots(line, typed).flatMap((text) => normalizeImei(text) ?? []),
    ]),
  )
}

interface ImeiFieldsProps {
  lines: Phones[]
  typed: TypedImeis
}

export function ImeiFields({ lines, typed }: ImeiFieldsProps): ReactNode {
  const all = Object.values(readImeis(lines, typed)).flat()
  return lines.map((line) => (
    <fieldset key={line.id} className="min-w-0 space-y-2">
      <legend className="text-sm font-semibold">
        {line.quantity} × <bdi>{line.name}</bdi>
      </legend>
      {imeiSlots(line, typed).map((_, place) => (
        <ImeiField
          key={place}
          label={`IMEI ${place + 1}`}
          field={`imeis.${line.id}.${place}`}
          all={all}
        />
      ))}
    </fieldset>
  ))
}

function ImeiField({ all, ...field }: FieldProps & { all: string[] }): ReactNode {
  const { onChange } = useField(field.field)
  function accept(code: string): string | false {
    const imei = normalizeImei(code)
    return imei !== null && !all.includes(imei) && imei
  }

  function rule(text: string): string | false {
    const imei = normalizeImei(text)
    if (!imei) return text.trim() !== "" && IMEI_MESSAGE
    return all.filter((other) => other === imei).length > 1 && "This IMEI is here twice."
  }
  return (
    <div className="flex items-start gap-1">
      <Field
        className="grow"
        inputMode="numeric"
        autoComplete="off"
        dir="ltr"
        placeholder="Optional"
        onKeyDown={ignoreEnter}
        rule={rule}
        checkOnBlur
        isFinal={(text) => (text.match(/\p{Nd}/gu) ?? []).length >= 15}
        {...field}
      />
      <ScanButton of="an IMEI" accept={accept} onScan={onChange} className="mt-8" />
    </div>
  )
}
