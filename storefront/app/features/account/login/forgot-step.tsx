import type { ReactNode } from "react"
import { useShop } from "~/features/shop/use-shop"
import { patientApi } from "~/lib/patient-api"
import { LinkRequest } from "./link-request"
import type { StepProps } from "./open-login"

export function ForgotStep(step: StepProps): ReactNode {
  return (
    <LinkRequest
      {...step}
      action="Send Reset Link"
      question="Remembered it?"
      sent="If this address has an account, a link to choose a new password is on its way."
      request={requestReset}
    >
      {useShop().services.mail
        ? "Enter your address, and we’ll send you a link to choose a new password."
        : "This shop sends no email. Request a link to choose a new password, then ask the shop for it."}
    </LinkRequest>
  )
}

function requestReset(identifier: string): Promise<unknown> {
  return patientApi("/auth/customer/emailpass/reset-password", {
    method: "POST",
    // Medusa answers with a bare "Created".
    headers: { accept: "text/plain" },
    body: { identifier },
  })
}
