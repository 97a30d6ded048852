import { Label, Switch } from "@medusajs/ui"
import type { ReactNode } from "react"

interface ToggleProps {
  label: string
  on: boolean
  onToggle: (on: boolean) => void
}

export function Toggle({ label, on, onToggle }: ToggleProps): ReactNode {
  return (
    <Label size="small" weight="plus" className="flex items-center gap-2">
      <Switch checked={on} onCheckedChange={onToggle} />
      {label}
    </Label>
  )
}
