import { IMEI_MESSAGE, normalizeImei } from "#contract/imei"
import type { ReactNode } from "react"
import { TextField, type TextFieldProps } from "~/ui/text-field"
import { ignoreEnter } from "../../ignore-enter"
import { imeiSlots, readImeis, type Phones, type TypedImeis } from "./imeis"
import { useMistake } from "../../use-mistake"

interface ImeiFieldsProps {
  lines: Phones[]
  typed: TypedImeis
  onChange: (typed: TypedImeis) => void
}

export function ImeiFields({ lines, typed, onChange }: ImeiFieldsProps): ReactNode {
  const all = Object.values(readImeis(lines, typed)).flat()
  return lines.map((line) => (
    <fieldset key={line.id} className="min-w-0 space-y-2">
      <legend className="text-sm font-semibold">
        {line.quantity} × <bdi>{line.name}</bdi>
      </legend>
      {imeiSlots(line, typed).map((value, place, slots) => (
        <ImeiField
          key={place}
          label={`IMEI ${place + 1}`}
          value={value}
          all={all}
          onText={(text) =>
            onChange({ ...typed, [line.id]: slots.map((old, at) => (at === place ? text : old)) })
          }
        />
      ))}
    </fieldset>
  ))
}

function ImeiField({
  all,
  ...field
}: TextFieldProps & { value: string; all: string[] }): ReactNode {
  const imei = normalizeImei(field.value)
  const twice = all.filter((other) => other === imei).length > 1
  const wrong = field.value.trim() && !imei ? IMEI_MESSAGE : undefined
  const complete = (field.value.match(/\p{Nd}/gu) ?? []).length >= 15
  return (
    <TextField
      inputMode="numeric"
      autoComplete="off"
      dir="ltr"
      placeholder="Optional"
      onKeyDown={ignoreEnter}
      {...useMistake(twice ? "This IMEI is here twice." : wrong, complete)}
      {...field}
    />
  )
}
