import { useState, type ReactNode } from "react"
import { Person } from "~/features/account/person"
import { Form } from "~/ui/form"
import type { MemberSheetProps } from "./member-row"
import { PasswordIssuingSheet, type IssuedPassword } from "./password-issuing-sheet"
import { useTeamChange } from "./use-team"

export function ResetSheet({ member, onClose }: MemberSheetProps): ReactNode {
  const [issued, setIssued] = useState<IssuedPassword>()
  const reset = useTeamChange<IssuedPassword>({
    path: `/${member.id}/reset`,
    failure: "Could not reset the password",
    onDone: setIssued,
  })
  return (
    <PasswordIssuingSheet title="Reset this password?" issued={issued} onClose={onClose}>
      <Form
        action="Reset Password"
        busyLabel="Resetting..."
        busy={reset.isPending}
        onSubmit={reset.mutate}
      >
        <Person {...member} />
        <p className="text-muted">
          They are signed out everywhere, and their authenticator app is no longer asked for. You
          get a new password to pass on.
        </p>
      </Form>
    </PasswordIssuingSheet>
  )
}
