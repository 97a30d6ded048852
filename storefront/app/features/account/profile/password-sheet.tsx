import type { Account, PasswordChange } from "#contract/account"
import { useState, type ReactNode } from "react"
import { FormSheet } from "~/ui/form-sheet"
import { CurrentPassword } from "../fields/current-password"
import { useNewPassword } from "../fields/use-new-password"
import { useAccountChange } from "./use-account-change"

interface PasswordSheetProps {
  title: string
  account: Account
  onClose: () => void
}

export function PasswordSheet({ title, account, onClose }: PasswordSheetProps): ReactNode {
  const [current, setCurrent] = useState<string>()
  const { fields, ifConfirmed } = useNewPassword("New Password")
  const change = useAccountChange({
    path: "/store/account/password",
    request: (body: PasswordChange) => ({ method: "POST", body }),
    success: "Password saved",
    failure: "Could not change your password",
  })

  function save(password: string): void {
    change.mutate({ current_password: current, password }, { onSuccess: onClose })
  }

  return (
    <FormSheet
      title={title}
      onClose={onClose}
      action="Save Password"
      busyLabel="Saving..."
      busy={change.isPending}
      onSubmit={() => ifConfirmed(save)}
    >
      <p className="text-muted">You stay signed in here, and are signed out everywhere else.</p>
      <CurrentPassword account={account} value={current} onText={setCurrent} />
      {fields}
    </FormSheet>
  )
}
