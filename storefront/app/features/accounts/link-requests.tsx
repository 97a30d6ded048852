// The login dialog's steps that ask for a link by mail.
import { useMutation } from "@tanstack/react-query"
import { MailCheck, MessageCircle } from "lucide-react"
import type { ReactNode } from "react"
import { profileLinks } from "#contract/chat-links"
import { locale, t } from "#contract/language"
import { MANUAL_PATH } from "#contract/manual"
import { loginSchema } from "#contract/schemas/accounts"
import { useShop } from "~/entities/shop/shop"
import { retryingApi } from "~/lib/api"
import { useSchemaForm } from "~/lib/form"
import { buttonClass } from "~/ui/button"
import { EmailField } from "~/ui/form"
import { Notice } from "~/ui/notice"
import { showFailure } from "~/ui/toast"
import { StepForm, type StepProps } from "./login-step"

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
function LinkRequest(props: LinkRequestProps): ReactNode {
  const { action, variant, question, sent, request, goTo, children } = props
  const { mail } = useShop().services
  const form = useSchemaForm({
    schema: loginSchema.pick({ email: true }),
    defaultValues: { email: props.email ?? "" },
  })
  const asking = useMutation({
    mutationFn: request,
    onError: (error) => showFailure(t("Could not ask for the link"), error),
  })

  const outcome = mail ? (
    <Notice tone="success" icon={MailCheck} title={t("Check your email")}>
      {sent} {t("Look in your spam folder too.")}
    </Notice>
  ) : (
    <AskTheShop />
  )

  return (
    <StepForm
      action={mail ? action : t("Request Link")}
      busy={asking.isPending}
      variant={asking.isSuccess ? "soft" : variant}
      form={form}
      onSubmit={({ email }) => asking.mutate(email)}
      other={{
        question,
        label: t("Sign in here"),
        onClick: () => goTo({ name: "login", email: form.getValues("email") }),
      }}
    >
      <div role="status">
        {asking.isSuccess ? outcome : <p className="text-muted">{children}</p>}
      </div>
      {!mail && (
        <a
          href={`${MANUAL_PATH}/trouble.md`}
          className="-my-2 block py-3 text-sm text-accent underline"
        >
          {t("Work at this shop? See how to get back in.")}
        </a>
      )}
      <EmailField />
    </StepForm>
  )
}

export function ForgotStep(step: StepProps): ReactNode {
  return (
    <LinkRequest
      {...step}
      action={t("Send Reset Link")}
      question={t("Remembered it?")}
      sent={t("If this address has an account, a link to choose a new password is on its way.")}
      request={requestReset}
    >
      {useShop().services.mail
        ? t("Enter your address, and we’ll send you a link to choose a new password.")
        : t(
            "This shop sends no email. Request a link to choose a new password, then ask the shop for it.",
          )}
    </LinkRequest>
  )
}

function requestReset(identifier: string): Promise<unknown> {
  return retryingApi("POST /auth/customer/emailpass/reset-password", {
    // Medusa answers with a bare "Created".
    headers: { accept: "text/plain" },
    body: { identifier, metadata: { locale: locale() } },
  })
}

export function ConfirmStep(step: StepProps): ReactNode {
  return (
    <LinkRequest
      {...step}
      action={t("Resend Link")}
      variant="soft"
      question={t("Already confirmed?")}
      sent={t("If this address is waiting to be confirmed, a new link is on its way.")}
      request={(email) => retryingApi("POST /store/account/resend", { body: { email } })}
    >
      {step.email
        ? t("Open the link that we sent to this address, then sign in. You can shop meanwhile.")
        : t("Enter the address that you signed up with to get a new link.")}
    </LinkRequest>
  )
}

/** A shop without mail keeps the link in its data folder, for the owner to pass on. */
function AskTheShop(): ReactNode {
  const { whatsapp } = profileLinks(useShop().contacts)
  return (
    <Notice tone="info" icon={MessageCircle} title={t("Now ask the shop for your link")}>
      <p>{t("Tell us this address. If it has an account, we can give you the link.")}</p>
      {whatsapp && (
        <a href={whatsapp} rel="noreferrer" className={buttonClass({ variant: "outline" })}>
          {t("Ask on WhatsApp")}
        </a>
      )}
    </Notice>
  )
}
