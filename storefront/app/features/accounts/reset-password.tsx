import { useMutation, useQueryClient } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { t } from "#contract/language"
import { passwordChangeSchema } from "#contract/schemas/accounts"
import { accountQuery } from "~/entities/session/account"
import { retryingApi, statusOf } from "~/lib/api"
import { useSchemaForm } from "~/lib/form"
import { Form } from "~/ui/form"
import { PANEL_CLASS } from "~/ui/panel"
import { showFailure } from "~/ui/toast"
import { ifRepeated, NewPasswordFields } from "./fields"
import { LinkWorked, type LinkTaskProps } from "./link-page"

export function ResetPassword({ token, spent }: LinkTaskProps): ReactNode {
  const client = useQueryClient()
  const form = useSchemaForm({
    schema: passwordChangeSchema,
    defaultValues: { password: "", repeated: "" },
  })
  const reset = useMutation({
    mutationFn: (body: { password: string }) =>
      retryingApi("POST /auth/customer/emailpass/update", {
        headers: { authorization: `Bearer ${token}` },
        body,
      }),
    // The reset ends the account's sessions, and this browser's may be one of them.
    onSuccess: () => client.invalidateQueries(accountQuery),
    onError(error) {
      if (statusOf(error) !== 401) showFailure(t("Could not change your password"), error)
    },
  })

  if (reset.isSuccess) return <LinkWorked title={t("Your password is changed")} />
  if (statusOf(reset.error) === 401) return spent
  return (
    <div className={PANEL_CLASS}>
      <Form
        action={t("Save Password")}
        busyLabel={t("Saving...")}
        busy={reset.isPending}
        form={form}
        onSubmit={ifRepeated(reset.mutate)}
      >
        <p className="text-muted">{t("Choosing a new password signs you out on every device.")}</p>
        <NewPasswordFields label={t("New Password")} />
      </Form>
    </div>
  )
}
