import { useQueryClient, type UseMutationResult } from "@tanstack/react-query"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import type { Account, PasswordChange } from "#contract/account"
import { t } from "#contract/language"
import { accountDeletionSchema, passwordChangeSchema } from "#contract/schemas/accounts"
import { accountQuery, setAccount } from "~/entities/session/account"
import { useSessionMutation, type Failure } from "~/entities/session/api"
import { changeOwner } from "~/entities/session/browser-owner"
import type { Api } from "~/lib/api"
import { useSchemaForm, type IssueDisplay } from "~/lib/form"
import { useBackToClose } from "~/lib/use-back-to-close"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { Form, FormDialog } from "~/ui/form"
import { Panel } from "~/ui/panel"
import { showToast } from "~/ui/toast"
import { CurrentPassword, ifRepeated, NewPasswordFields } from "./fields"

export function SecurityPanel({ account }: { account: Account }): ReactNode {
  const [dialog, setDialog] = useState<"password" | "delete">()
  const passwordAction = account.has_password ? t("Change Password") : t("Set a Password")
  const close = (): void => setDialog(undefined)
  return (
    <Panel title={t("Security")}>
      {!account.has_password && (
        <p className="-mt-3 mb-4 text-sm text-muted">
          {t(
            "You sign in with Google. With a password you can sign in inside Instagram and TikTok too.",
          )}
        </p>
      )}
      <div className="flex flex-col gap-3 sm:flex-row">
        <Button variant="outline" onClick={() => setDialog("password")}>
          {passwordAction}
        </Button>
        {account.role === "customer" && (
          <Button variant="outline" onClick={() => setDialog("delete")}>
            <span className="text-danger">{t("Delete Account")}</span>
          </Button>
        )}
      </div>
      {dialog === "password" && (
        <PasswordDialog title={passwordAction} account={account} onClose={close} />
      )}
      {dialog === "delete" && <DeleteAccountDialog account={account} onClose={close} />}
    </Panel>
  )
}

interface PasswordDialogProps {
  title: string
  account: Account
  onClose: () => void
}

function PasswordDialog({ title, account, onClose }: PasswordDialogProps): ReactNode {
  const form = useSchemaForm({
    schema: passwordChangeSchema,
    defaultValues: {
      current_password: account.has_password ? "" : undefined,
      password: "",
      repeated: "",
    },
  })
  const change = useAccountChange({
    send: (api, body: PasswordChange) => api("POST /store/account/password", { body }),
    form,
    success: t("Password saved"),
    failure: t("Could not change your password"),
  })

  return (
    <FormDialog
      title={title}
      onClose={onClose}
      action={t("Save Password")}
      busyLabel={t("Saving...")}
      busy={change.isPending}
      form={form}
      onSubmit={ifRepeated((body) => change.mutate(body, { onSuccess: onClose }))}
    >
      <p className="text-muted">
        {t("You stay signed in here, and are signed out everywhere else.")}
      </p>
      <CurrentPassword account={account} field="current_password" />
      <NewPasswordFields label={t("New Password")} />
    </FormDialog>
  )
}

interface DeleteAccountDialogProps {
  account: Account
  onClose: () => void
}

function DeleteAccountDialog({ account, onClose }: DeleteAccountDialogProps): ReactNode {
  const navigate = useNavigate()
  const form = useSchemaForm({
    schema: accountDeletionSchema,
    defaultValues: { password: account.has_password ? "" : undefined },
  })
  const { dismiss, dismissThen } = useBackToClose(onClose)
  const deletion = useSessionMutation({
    send: (api, body: { password?: string }) => api("DELETE /store/account", { body }),
    form,
    failure: t("Could not delete your account"),
    onSuccess: () =>
      dismissThen(() => {
        void navigate("/")
        changeOwner(null)
        showToast({ title: t("Your account is deleted") })
      }),
  })

  return (
    <Dialog title={t("Delete your account?")} onClose={dismiss}>
      <Form
        action={t("Delete My Account")}
        busyLabel={t("Deleting...")}
        busy={deletion.isPending}
        variant="danger"
        form={form}
        onSubmit={deletion.mutate}
      >
        <p className="text-muted">
          {t(
            "Your profile, avatar and delivery details are erased for good, and your number leaves every waiting list. The shop keeps its record of your orders, and none of them is cancelled.",
          )}
        </p>
        <CurrentPassword account={account} field="password" />
      </Form>
      <Button
        variant="ghost"
        className="mt-2 w-full"
        disabled={deletion.isPending}
        onClick={dismiss}
      >
        {t("Keep My Account")}
      </Button>
    </Dialog>
  )
}

export type AccountChange<Input> = UseMutationResult<{ account: Account }, Error, Input>

interface ChangeOptions<Input> {
  send: (api: Api, input: Input) => Promise<{ account: Account }>
  form?: IssueDisplay
  success: string
  failure: Failure
}

/** A write that answers with the account as it then stands. */
export function useAccountChange<Input = void>(change: ChangeOptions<Input>): AccountChange<Input> {
  const client = useQueryClient()
  return useSessionMutation({
    ...change,
    onSuccess({ account }) {
      // A slow upload may end after its owner has signed out.
      if (client.getQueryData(accountQuery.queryKey)?.id !== account.id) return
      setAccount(client, account)
      showToast({ title: change.success })
    },
  })
}
