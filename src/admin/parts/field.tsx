import { Label } from "@medusajs/ui"
import { useId, type ReactNode } from "react"

interface FieldProps {
  label: string
  /** Makes the control, which takes this id. */
  children: (id: string) => ReactNode
}

export function Field({ label, children }: FieldProps): ReactNode {
  const id = useId()
  return (
    <div className="flex min-w-0 flex-col gap-y-1.5">
      <Label htmlFor={id} size="small" weight="plus">
        {label}
      </Label>
      {children(id)}
    </div>
  )
}
