import { useState, type ReactNode } from "react"
import { showToast } from "~/ui/toast"
import { PasswordField } from "./password-field"

interface NewPassword {
  fields: ReactNode
  /** Hands over the password if it was typed the same twice, and otherwise says that it wasn't. */
  ifConfirmed: (proceed: (password: string) => void) => void
}

export function useNewPassword(label: string): NewPassword {
  const [password, setPassword] = useState("")
  const [repeated, setRepeated] = useState("")

  function ifConfirmed(proceed: (password: string) => void): void {
    if (password === repeated) return proceed(password)
    showToast({
      tone: "error",
      title: "Password Mismatch",
      description: "Passwords do not match. Please try again.",
    })
  }

  const fields = (
    <>
      <PasswordField
        label={label}
        autoComplete="new-password"
        value={password}
        onText={setPassword}
      />
      <PasswordField
        label="Confirm Password"
        name="confirm-password"
        autoComplete="new-password"
        value={repeated}
        onText={setRepeated}
      />
    </>
  )
  return { fields, ifConfirmed }
}
