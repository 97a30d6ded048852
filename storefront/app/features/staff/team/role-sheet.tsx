import { useState, type ReactNode } from "react"
import { Person } from "~/features/account/person"
import { Form } from "~/ui/form"
import { Sheet } from "~/ui/sheet"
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
    <Sheet title="Change Role" onClose={onClose}>
      <Form
        action="Save Role"
        busyLabel="Saving..."
        busy={change.isPending}
        onSubmit={change.mutate}
      >
        <Person {...member} />
        <RoleChoice value={role} onChange={setRole} />
      </Form>
    </Sheet>
  )
}
