import { ACCOUNT_MESSAGES } from "#contract/account"
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "#contract/limits"
import { Eye, EyeOff } from "lucide-react"
import { useState, type ReactNode } from "react"
import { IconButton } from "~/ui/icon-button"
import { RequiredField } from "~/ui/required-field"
import type { TextFieldProps } from "~/ui/text-field"

interface PasswordFieldProps extends Pick<TextFieldProps, "label" | "name" | "value" | "onText"> {
  autoComplete: "current-password" | "new-password"
}

export function PasswordField(field: PasswordFieldProps): ReactNode {
  const [shown, setShown] = useState(false)
  return (
    <div className="relative">
      <RequiredField
        name={field.autoComplete}
        type={shown ? "text" : "password"}
        dir="ltr"
        autoCapitalize="none"
        spellCheck={false}
        minLength={MIN_PASSWORD_LENGTH}
        maxLength={MAX_PASSWORD_LENGTH}
        mistake={ACCOUNT_MESSAGES.passwordTooShort}
        className="[&_input]:pe-12"
        {...field}
      />
      <IconButton
        icon={shown ? EyeOff : Eye}
        label={`${shown ? "Hide" : "Show"} ${field.label}`}
        className="absolute end-0.5 top-8 text-muted"
        onClick={() => setShown(!shown)}
      />
    </div>
  )
}
