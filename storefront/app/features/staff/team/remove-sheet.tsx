import type { ReactNode } from "react"
import { Person } from "~/features/account/person"
import { FormSheet } from "~/ui/form-sheet"
import { showToast } from "~/ui/toast"
import type { MemberSheetProps } from "./member-row"
import { useTeamChange } from "./use-team"

export function RemoveSheet({ member, onClose }: MemberSheetProps): ReactNode {
  const remove = useTeamChange({
    path: `/${member.id}`,
    method: "DELETE",
    failure: "Could not remove the member",
    onDone() {
      showToast({ title: "Member removed", description: member.email })
      onClose()
    },
  })
  return (
    <FormSheet
      variant="danger"
      title="Remove from the team?"
      onClose={onClose}
      action="Remove Member"
      busyLabel="Removing..."
      busy={remove.isPending}
      onSubmit={remove.mutate}
    >
      <Person {...member} />
      <p className="text-muted">Their access to the shop and its dashboard ends at once.</p>
    </FormSheet>
  )
}
