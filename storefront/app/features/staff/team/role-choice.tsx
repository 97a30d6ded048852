import { STAFF_ROLES, type StaffRole } from "#contract/account"
import type { ReactNode } from "react"
import { ChoiceRow } from "~/ui/choice-row"
import { ROLES } from "./roles"

interface RoleChoiceProps {
  value: StaffRole
  onChange: (role: StaffRole) => void
}

export function RoleChoice({ value, onChange }: RoleChoiceProps): ReactNode {
  return (
    <fieldset className="space-y-2">
      <legend className="text-sm font-medium">Role</legend>
      {STAFF_ROLES.map((role) => (
        <ChoiceRow key={role} name="role" checked={role === value} onChange={() => onChange(role)}>
          {ROLES[role].label}
          <span className="block font-normal text-muted">{ROLES[role].powers}</span>
        </ChoiceRow>
      ))}
    </fieldset>
  )
}
