import type { StaffRole } from "#contract/account"
import { CUSTOMER_FIELD_LENGTHS } from "#contract/limits"
import { useState, type ReactNode } from "react"
import { EmailField } from "~/features/account/fields/email-field"
import { Form } from "~/ui/form"
import { TextField } from "~/ui/text-field"
import { PasswordIssuingSheet, type IssuedPassword } from "./password-issuing-sheet"
import { RoleChoice } from "./role-choice"
import { useTeamChange } from "./use-team"

export function AddMemberSheet({ onClose }: { onClose: () => void }): ReactNode {
  const [email, setEmail] = useState("")
  const [full_name, setFullName] = useState("")
  const [role, setRole] = useState<StaffRole>("assistant")
  const [issued, setIssued] = useState<IssuedPassword>()
  const add = useTeamChange<IssuedPassword>({
    body: { email, role, full_name },
    failure: "Could not add the member",
    onDone: setIssued,
  })

  return (
    <PasswordIssuingSheet title="Add Member" issued={issued} onClose={onClose}>
      <Form action="Add Member" busyLabel="Adding..." busy={add.isPending} onSubmit={add.mutate}>
        <EmailField autoComplete="off" value={email} onText={setEmail} />
        <TextField
          label="Full Name (optional)"
          autoComplete="off"
          maxLength={CUSTOMER_FIELD_LENGTHS.name}
          value={full_name}
          onText={setFullName}
        />
        <RoleChoice value={role} onChange={setRole} />
      </Form>
    </PasswordIssuingSheet>
  )
}
