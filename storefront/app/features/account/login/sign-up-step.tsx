import { CUSTOMER_FIELD_LENGTHS } from "#contract/limits"
import { useState, type ReactNode } from "react"
import { RequiredField } from "~/ui/required-field"
import { EmailField } from "../fields/email-field"
import { useNewPassword } from "../fields/use-new-password"
import { GoogleOption } from "./google-option"
import type { StepProps } from "./open-login"
import { StepForm } from "./step-form"
import { useSignIn } from "./use-sign-in"

export function SignUpStep(step: StepProps): ReactNode {
  const [username, setUsername] = useState("")
  const [email, setEmail] = useState("")
  const { fields, ifConfirmed } = useNewPassword("Password")
  const signUp = useSignIn("sign-up", { ...step, email })
  return (
    <>
      <GoogleOption />
      <StepForm
        action="Create Account"
        busy={signUp.isPending}
        onSubmit={() => ifConfirmed((password) => signUp.mutate({ username, email, password }))}
        other={{
          question: "Already have an account?",
          label: "Sign in here",
          onClick: () => step.goTo({ name: "login" }),
        }}
      >
        <RequiredField
          label="Username"
          // It becomes the full name. A password manager must not take it for the login.
          name="name"
          autoComplete="name"
          pattern=".*\S.*"
          maxLength={CUSTOMER_FIELD_LENGTHS.name}
          mistake="Enter a username."
          value={username}
          onText={setUsername}
        />
        <EmailField value={email} onText={setEmail} />
        {fields}
      </StepForm>
    </>
  )
}
