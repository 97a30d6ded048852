import { USUAL_COURIERS } from "#contract/couriers"
import { DESK_FIELD_LENGTHS } from "#contract/desk"
import { useId, type ReactNode } from "react"
import { TextField } from "~/ui/text-field"
import { ignoreEnter } from "../../ignore-enter"

export interface TypedCourier {
  courier: string
  tracking_number: string
}

interface CourierFieldsProps {
  typed: TypedCourier
  onChange: (change: Partial<TypedCourier>) => void
}

export function CourierFields({ typed, onChange }: CourierFieldsProps): ReactNode {
  const list = useId()
  return (
    <div className="grid grid-cols-2 gap-3">
      <TextField
        label="Courier"
        placeholder="Optional"
        list={list}
        maxLength={DESK_FIELD_LENGTHS.courier}
        value={typed.courier}
        onText={(courier) => onChange({ courier })}
        onKeyDown={ignoreEnter}
      />
      <TextField
        label="Tracking number"
        placeholder="Optional"
        autoComplete="off"
        maxLength={DESK_FIELD_LENGTHS.tracking_number}
        value={typed.tracking_number}
        onText={(tracking_number) => onChange({ tracking_number })}
        onKeyDown={ignoreEnter}
      />
      <datalist id={list}>
        {USUAL_COURIERS.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  )
}
