import { useState, type ReactNode } from "react"
import { RequiredField } from "~/ui/required-field"
import type { StepProps } from "./open-login"
import { StepForm } from "./step-form"
import { useSignIn } from "./use-sign-in"

export function CodeStep(step: StepProps): ReactNode {
  const [code, setCode] = useState("")
  const verify = useSignIn("code", step)
  return (
    <StepForm
      action="Verify"
      busy={verify.isPending}
      onSubmit={() => verify.mutate({ code })}
      other={{
        question: "Code not accepted?",
        label: "Start Again",
        onClick: () => step.goTo({ name: "login", email: step.email }),
      }}
    >
      <p className="text-muted">
        Enter the code from your authenticator app, or one of your recovery codes.
      </p>
      <RequiredField
        label="Code"
        name="code"
        dir="ltr"
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
        mistake="Enter the code."
        value={code}
        onText={setCode}
      />
    </StepForm>
  )
}
