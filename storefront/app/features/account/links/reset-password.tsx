import { useMutation, useQueryClient } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { statusOf } from "~/lib/api"
import { patientApi } from "~/lib/patient-api"
import { showFailure } from "~/ui/failure-toast"
import { Form } from "~/ui/form"
import { PANEL_CLASS } from "~/ui/panel"
import { useNewPassword } from "../fields/use-new-password"
import { accountQuery } from "../session/account-query"
import { LinkWorked } from "./link-outcomes"
import type { LinkTaskProps } from "./link-page"

export function ResetPassword({ token, spent }: LinkTaskProps): ReactNode {
  const client = useQueryClient()
  const { fields, ifConfirmed } = useNewPassword("New Password")
  const reset = useMutation({
    mutationFn: (password: string) =>
      patientApi("/auth/customer/emailpass/update", {
        method: "POST",
        headers: { authorization: `Bearer ${token}` },
        body: { password },
      }),
    // The reset ends the account's sessions, and this browser's may be one of them.
    onSuccess: () => client.invalidateQueries(accountQuery),
    onError(error) {
      if (statusOf(error) !== 401) showFailure("Could not change your password", error)
    },
  })

  if (reset.isSuccess) return <LinkWorked title="Your password is changed" />
  if (statusOf(reset.error) === 401) return spent
  return (
    <div className={PANEL_CLASS}>
      <Form
        action="Save Password"
        busyLabel="Saving..."
        busy={reset.isPending}
        onSubmit={() => ifConfirmed(reset.mutate)}
      >
        <p className="text-muted">Choosing a new password signs you out on every device.</p>
        {fields}
      </Form>
    </div>
  )
}
