import { useMutation } from "@tanstack/react-query"
import { MailCheck } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useShop } from "~/features/shop/use-shop"
import { showFailure } from "~/ui/failure-toast"
import { Notice } from "~/ui/notice"
import { EmailField } from "../fields/email-field"
import { AskTheShop } from "./ask-the-shop"
import type { StepProps } from "./open-login"
import { StepForm } from "./step-form"

interface LinkRequestProps extends StepProps {
  action: string
  variant?: "soft"
  /** Asked beside the way back to signing in. */
  question: string
  /** Must hold for an unknown address too, since the shop never says which it was. */
  sent: string
  request: (email: string) => Promise<unknown>
  children: ReactNode
}

/** Asks the shop for a link by mail. */
export function LinkRequest(props: LinkRequestProps): ReactNode {
  const { action, variant, question, sent, request, goTo, children } = props
  const { mail } = useShop().services
  const [email, setEmail] = useState(props.email ?? "")
  const asking = useMutation({
    mutationFn: request,
    onError: (error) => showFailure("Could not ask for the link", error),
  })

  const outcome = mail ? (
    <Notice tone="success" icon={MailCheck} title="Check your email">
      {sent} Look in your spam folder too.
    </Notice>
  ) : (
    <AskTheShop />
  )

  return (
    <StepForm
      action={mail ? action : "Request Link"}
      busy={asking.isPending}
      variant={asking.isSuccess ? "soft" : variant}
      onSubmit={() => asking.mutate(email)}
      other={{ question, label: "Sign in here", onClick: () => goTo({ name: "login", email }) }}
    >
      <div role="status">
        {asking.isSuccess ? outcome : <p className="text-muted">{children}</p>}
      </div>
      <EmailField value={email} onText={setEmail} />
    </StepForm>
  )
}
