import { useState, type ReactNode } from "react"
import { Person } from "~/features/account/person"
import { FormSheet } from "~/ui/form-sheet"
import { showToast } from "~/ui/toast"
import type { MemberSheetProps } from "./member-row"
import { RoleChoice } from "./role-choice"
import { useTeamChange } from "./use-team"

export function RoleSheet({ member, onClose }: MemberSheetProps): ReactNode {
  const [role, setRole] = useState(member.role)
  const change = useTeamChange({
    path: `/${member.id}`,
    body: { role },
    failure: "Could not change the role",
    onDone() {
      showToast({ title: "Role saved", description: member.email })
      onClose()
    },
  })
  return (
    <FormSheet
      title="Change Role"
      onClose={onClose}
      action="Save Role"
      busyLabel="Saving..."
      busy={change.isPending}
      onSubmit={change.mutate}
    >
      <Person {...member} />
      <RoleChoice value={role} onChange={setRole} />
    </FormSheet>
  )
}
