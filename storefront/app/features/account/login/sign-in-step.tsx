import { useState, type ReactNode } from "react"
import { Button } from "~/ui/button"
import { EmailField } from "../fields/email-field"
import { PasswordField } from "../fields/password-field"
import { GoogleOption } from "./google-option"
import type { StepProps } from "./open-login"
import { StepForm } from "./step-form"
import { useSignIn } from "./use-sign-in"

export function SignInStep(step: StepProps): ReactNode {
  const [email, setEmail] = useState(step.email ?? "")
  const [password, setPassword] = useState("")
  const signIn = useSignIn("sign-in", { ...step, email })
  return (
    <>
      <GoogleOption />
      <StepForm
        action="Sign In"
        busy={signIn.isPending}
        onSubmit={() => signIn.mutate({ email, password })}
        other={{
          question: "Don’t have an account?",
          label: "Sign up here",
          onClick: () => step.goTo({ name: "signup" }),
        }}
      >
        <EmailField value={email} onText={setEmail} />
        <PasswordField
          label="Password"
          autoComplete="current-password"
          value={password}
          onText={setPassword}
        />
        <p className="-me-2 -mt-4 mb-1 text-end">
          <Button
            variant="ghost"
            size="compact"
            onClick={() => step.goTo({ name: "forgot", email })}
          >
            Forgot password?
          </Button>
        </p>
      </StepForm>
    </>
  )
}
