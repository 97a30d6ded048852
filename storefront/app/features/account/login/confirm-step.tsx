import type { ReactNode } from "react"
import { patientApi } from "~/lib/patient-api"
import { LinkRequest } from "./link-request"
import type { StepProps } from "./open-login"

export function ConfirmStep(step: StepProps): ReactNode {
  return (
    <LinkRequest
      {...step}
      action="Resend Link"
      variant="soft"
      question="Already confirmed?"
      sent="If this address is waiting to be confirmed, a new link is on its way."
      request={(email) => patientApi("/store/account/resend", { method: "POST", body: { email } })}
    >
      {step.email
        ? "Open the link that we sent to this address, then sign in. You can shop meanwhile."
        : "Enter the address that you signed up with to get a new link."}
    </LinkRequest>
  )
}
