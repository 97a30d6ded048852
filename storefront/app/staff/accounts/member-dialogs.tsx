import { useQueryClient, type UseMutationResult } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { STAFF_ROLES, type NewMember, type StaffRole, type TeamMember } from "#contract/account"
import { CUSTOMER_FIELD_LENGTHS } from "#contract/limits"
import { newMemberSchema } from "#contract/schemas/accounts"
import { accountQuery } from "~/entities/session/account"
import { useSessionMutation, type SessionMutation } from "~/entities/session/api"
import { Person } from "~/features/accounts/person"
import { takeFocus } from "~/lib/browser"
import { useField, useSchemaForm } from "~/lib/form"
import { Button } from "~/ui/button"
import { ChoiceRow } from "~/ui/choices"
import { CopyButton } from "~/ui/copy-button"
import { Dialog } from "~/ui/dialog"
import { EmailField, Field, Form, FormDialog } from "~/ui/form"
import { TextField } from "~/ui/text-field"
import { showToast } from "~/ui/toast"

export function AddMemberDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useSchemaForm<NewMember>({
    schema: newMemberSchema,
    defaultValues: { email: "", full_name: "", role: "assistant" },
  })
  const [issued, setIssued] = useState<IssuedPassword>()
  const add = useTeamChange({
    send: (api, body: NewMember) => api("POST /admin/team", { body }),
    form,
    failure: "Could not add the member",
    onSuccess: setIssued,
  })

  return (
    <PasswordIssuingDialog title="Add Member" issued={issued} onClose={onClose}>
      <Form
        action="Add Member"
        busyLabel="Adding..."
        busy={add.isPending}
        form={form}
        onSubmit={add.mutate}
      >
        <EmailField autoComplete="off" />
        <Field
          field="full_name"
          label="Full Name (optional)"
          autoComplete="off"
          maxLength={CUSTOMER_FIELD_LENGTHS.name}
        />
        <RoleChoice />
      </Form>
    </PasswordIssuingDialog>
  )
}

export function ResetDialog({ member, onClose }: MemberDialogProps): ReactNode {
  const [issued, setIssued] = useState<IssuedPassword>()
  const reset = useTeamChange({
    send: (api) => api("POST /admin/team/{id}/reset", { params: { id: member.id } }),
    failure: "Could not reset the password",
    onSuccess: setIssued,
  })
  return (
    <PasswordIssuingDialog title="Reset this password?" issued={issued} onClose={onClose}>
      <Form
        action="Reset Password"
        busyLabel="Resetting..."
        busy={reset.isPending}
        onSubmit={() => reset.mutate()}
      >
        <Person {...member} />
        <p className="text-muted">
          They are signed out everywhere, and their authenticator app is no longer asked for. You
          get a new password to pass on.
        </p>
      </Form>
    </PasswordIssuingDialog>
  )
}

export function RoleDialog({ member, onClose }: MemberDialogProps): ReactNode {
  const form = useSchemaForm({ defaultValues: { role: member.role } })
  const change = useTeamChange({
    send: (api, body: Pick<TeamMember, "role">) =>
      api("POST /admin/team/{id}", { params: { id: member.id }, body }),
    failure: "Could not change the role",
    onSuccess() {
      showToast({ title: "Role saved", description: member.email })
      onClose()
    },
  })
  return (
    <FormDialog
      title="Change Role"
      onClose={onClose}
      action="Save Role"
      busyLabel="Saving..."
      busy={change.isPending}
      form={form}
      onSubmit={change.mutate}
    >
      <Person {...member} />
      <RoleChoice />
    </FormDialog>
  )
}

export function RemoveDialog({ member, onClose }: MemberDialogProps): ReactNode {
  const remove = useTeamChange({
    send: (api) => api("DELETE /admin/team/{id}", { params: { id: member.id } }),
    failure: "Could not remove the member",
    onSuccess() {
      showToast({ title: "Member removed", description: member.email })
      onClose()
    },
  })
  return (
    <FormDialog
      variant="danger"
      title="Remove from the team?"
      onClose={onClose}
      action="Remove Member"
      busyLabel="Removing..."
      busy={remove.isPending}
      onSubmit={() => remove.mutate()}
    >
      <Person {...member} />
      <p className="text-muted">Their access to the shop and its dashboard ends at once.</p>
    </FormDialog>
  )
}

interface IssuedPassword {
  member: TeamMember
  password: string
}

interface PasswordIssuingDialogProps {
  title: string
  issued: IssuedPassword | undefined
  onClose: () => void
  /** The form, which gives way to the password that it brought. */
  children: ReactNode
}

function PasswordIssuingDialog(props: PasswordIssuingDialogProps): ReactNode {
  const { title, issued, onClose, children } = props
  return (
    <Dialog title={issued ? "Pass on this password" : title} guarded onClose={onClose}>
      {issued ? <ShownOnce {...issued} onClose={onClose} /> : children}
    </Dialog>
  )
}

function ShownOnce(props: IssuedPassword & { onClose: () => void }): ReactNode {
  const { member, password, onClose } = props
  return (
    <div className="space-y-4">
      <p className="text-muted">
        It is shown only this once. <span className="font-medium text-ink">{member.email}</span>{" "}
        signs in with it, and can change it in Profile Settings.
      </p>
      <TextField
        label="Password"
        readOnly
        value={password}
        className="[&_input]:font-mono"
        onFocus={(event) => event.target.select()}
      />
      <div className="grid grid-cols-2 gap-3">
        <Button variant="outline" size="large" onClick={onClose}>
          Done
        </Button>
        <CopyButton ref={takeFocus} variant="primary" size="large" text={password}>
          Copy
        </CopyButton>
      </div>
    </div>
  )
}

function RoleChoice(): ReactNode {
  const { value, onChange } = useField<StaffRole>("role")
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

export const ROLES: Record<StaffRole, { label: string; powers: string }> = {
  owner: { label: "Owner", powers: "Everything, including settings, staff, API keys and backups." },
  assistant: { label: "Assistant", powers: "Products, slides and orders." },
}

export const TEAM_KEY = ["team"]

function useTeamChange<Answer, Input = void>(
  change: SessionMutation<Answer, Input>,
): UseMutationResult<Answer, Error, Input> {
  const client = useQueryClient()
  return useSessionMutation({
    ...change,
    async onSuccess(answer) {
      change.onSuccess(answer)
      // Owners who step down or leave may no longer ask for the team.
      await client.invalidateQueries(accountQuery)
      const stillOwner = client.getQueryData(accountQuery.queryKey)?.role === "owner"
      if (stillOwner) await client.invalidateQueries({ queryKey: TEAM_KEY })
      else client.removeQueries({ queryKey: TEAM_KEY })
    },
  })
}

interface MemberDialogProps {
  member: TeamMember
  onClose: () => void
}
