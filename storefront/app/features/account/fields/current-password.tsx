import type { Account } from "#contract/account"
import type { ReactNode } from "react"
import { PasswordField } from "./password-field"

interface CurrentPasswordProps {
  account: Account
  value: string | undefined
  onText: (text: string) => void
}

/** Asks only an account that has a password. The unseen address is for password managers. */
export function CurrentPassword({ account, value = "", onText }: CurrentPasswordProps): ReactNode {
  return (
    <>
      <input hidden readOnly name="email" autoComplete="username" value={account.email} />
      {account.has_password && (
        <PasswordField
          label="Current Password"
          autoComplete="current-password"
          value={value}
          onText={onText}
        />
      )}
    </>
  )
}
