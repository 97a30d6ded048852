import type { ReactNode } from "react"
import { RequiredField } from "~/ui/required-field"
import type { TextFieldProps } from "~/ui/text-field"

type EmailFieldProps = Pick<TextFieldProps, "value" | "onText" | "autoComplete">

/** `username` is what a password manager files a password under. */
export function EmailField({ autoComplete = "username", ...field }: EmailFieldProps): ReactNode {
  return (
    <RequiredField
      label="Email"
      name="email"
      type="email"
      dir="ltr"
      autoComplete={autoComplete}
      autoCapitalize="none"
      spellCheck={false}
      mistake="Enter an email address, like name@example.com."
      {...field}
    />
  )
}
