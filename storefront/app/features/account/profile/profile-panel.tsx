import type { Account } from "#contract/account"
import { CUSTOMER_FIELD_LENGTHS } from "#contract/limits"
import { useState, type ReactNode } from "react"
import { Form } from "~/ui/form"
import { Panel } from "~/ui/panel"
import { TextField } from "~/ui/text-field"
import { AvatarPicker } from "./avatar-picker"
import { useProfileUpdate } from "./use-profile-update"

export function ProfilePanel({ account }: { account: Account }): ReactNode {
  const [typed, setTyped] = useState<string>()
  const full_name = typed ?? account.full_name
  const update = useProfileUpdate("Profile updated")
  return (
    <Panel title="Your profile">
      <AvatarPicker account={account} />
      <Form
        action="Update Profile"
        busyLabel="Updating..."
        busy={update.isPending}
        onSubmit={() => update.mutate({ full_name }, { onSuccess: () => setTyped(undefined) })}
      >
        <TextField label="Email" readOnly value={account.email} />
        <TextField
          label="Full Name"
          name="name"
          autoComplete="name"
          maxLength={CUSTOMER_FIELD_LENGTHS.name}
          value={full_name}
          onText={setTyped}
        />
      </Form>
    </Panel>
  )
}
