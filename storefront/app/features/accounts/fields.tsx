import { Eye, EyeOff } from "lucide-react"
import { useState, type ReactNode } from "react"
import { ACCOUNT_MESSAGES, type Account } from "#contract/account"
import { t } from "#contract/language"
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "#contract/limits"
import { IconButton } from "~/ui/button"
import { Field, type FieldProps } from "~/ui/form"
import { showToast } from "~/ui/toast"

interface PasswordFieldProps extends Pick<FieldProps, "field" | "label" | "name"> {
  autoComplete: "current-password" | "new-password"
}

export function PasswordField(field: PasswordFieldProps): ReactNode {
  const [shown, setShown] = useState(false)
  return (
    <div className="relative">
      <Field
        name={field.autoComplete}
        type={shown ? "text" : "password"}
        required
        dir="ltr"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={MAX_PASSWORD_LENGTH}
        rule={tooShort}
        className="[&_input]:pe-12"
        {...field}
      />
      <IconButton
        icon={shown ? EyeOff : Eye}
        label={
          shown
            ? t("Hide {field}", { field: field.label })
            : t("Show {field}", { field: field.label })
        }
        className="absolute top-8 right-0.5 text-muted"
        onClick={() => setShown(!shown)}
      />
    </div>
  )
}

/** The server takes a password of any length where it only compares one. */
function tooShort(password: string): string | false {
  return password.length < MIN_PASSWORD_LENGTH && ACCOUNT_MESSAGES.passwordTooShort
}

/** Asks only an account that has a password. The unseen address is for password managers. */
export function CurrentPassword({
  account,
  field,
}: {
  account: Account
  field: string
}): ReactNode {
  return (
    <>
      <input hidden readOnly name="email" autoComplete="username" value={account.email} />
      {account.has_password && (
        <PasswordField
          field={field}
          label={t("Current Password")}
          autoComplete="current-password"
        />
      )}
    </>
  )
}

/** The fields `password` and `repeated`. */
export function NewPasswordFields({ label }: { label: string }): ReactNode {
  return (
    <>
      <PasswordField field="password" label={label} autoComplete="new-password" />
      <PasswordField
        field="repeated"
        label={t("Confirm Password")}
        name="confirm-password"
        autoComplete="new-password"
      />
    </>
  )
}

/** Sends the rest of a form if its password was typed the same twice, and otherwise says that it wasn't. */
export function ifRepeated<Values extends { password: string; repeated: string }>(
  send: (body: Omit<Values, "repeated">) => void,
): (values: Values) => void {
  return ({ repeated, ...body }) => {
    if ("password" in body && body.password === repeated) return send(body)
    showToast({
      tone: "error",
      title: t("Password Mismatch"),
      description: t("Passwords do not match. Please try again."),
    })
  }
}
