import { useEffect, useRef, useState, type ComponentType, type ReactNode } from "react"
import { Sheet } from "~/ui/sheet"
import { CodeStep } from "./code-step"
import { ConfirmStep } from "./confirm-step"
import { ForgotStep } from "./forgot-step"
import type { LoginStep, StepProps } from "./open-login"
import { SignInStep } from "./sign-in-step"
import { SignUpStep } from "./sign-up-step"

const STEPS: Record<LoginStep["name"], { title: string; Step: ComponentType<StepProps> }> = {
  login: { title: "Welcome Back", Step: SignInStep },
  signup: { title: "Create Account", Step: SignUpStep },
  code: { title: "Enter Your Code", Step: CodeStep },
  forgot: { title: "Forgot Password", Step: ForgotStep },
  confirm: { title: "Confirm Your Email", Step: ConfirmStep },
}

interface LoginDialogProps {
  first: LoginStep
  onClose: () => void
}

export function LoginDialog({ first, onClose }: LoginDialogProps): ReactNode {
  const [step, goTo] = useState(first)
  const { title, Step } = STEPS[step.name]
  const content = useRef<HTMLDivElement>(null)

  // The control that led here went with its step. A field that is filled in needs no keyboard.
  useEffect(() => {
    if (step === first) return
    const fields = Array.from(content.current?.querySelectorAll("input") ?? [])
    fields.find((field) => !field.value)?.focus()
  }, [step, first])

  return (
    <Sheet title={title} onClose={onClose}>
      <div ref={content} className="pt-1">
        <Step email={step.email} goTo={goTo} onClose={onClose} />
      </div>
    </Sheet>
  )
}
