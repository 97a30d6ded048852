import { useMutation, useQueryClient, type UseMutationResult } from "@tanstack/react-query"
import { MailCheck, MessageCircle } from "lucide-react"
import { useEffect, useRef, useState, type ComponentType, type ReactNode } from "react"
import type { FieldValues } from "react-hook-form"
import type { Login, SignInResult, SignUp } from "#contract/account"
import { profileLinks } from "#contract/chat-links"
import { locale, t } from "#contract/language"
import { CUSTOMER_FIELD_LENGTHS } from "#contract/limits"
import { codeSchema, loginSchema, signUpSchema } from "#contract/schemas/accounts"
import { setAccount, type LoginStep, type OpenLogin } from "~/entities/session/account"
import { useShop } from "~/entities/shop/shop"
import { retryingApi } from "~/lib/api"
import { useSchemaForm, type IssueDisplay } from "~/lib/form"
import { Button, buttonClass } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { EmailField, Field, Form, type FormProps } from "~/ui/form"
import { Notice } from "~/ui/notice"
import { showFailure, showToast } from "~/ui/toast"
import { ifRepeated, NewPasswordFields, PasswordField } from "./fields"
import { GoogleOption } from "./google-option"

interface StepProps {
  email?: string
  goTo: OpenLogin
  onClose: () => void
}

const STEPS: Record<LoginStep["name"], { title: string; Step: ComponentType<StepProps> }> = {
  login: { title: /* i18n */ "Welcome Back", Step: SignInStep },
  signup: { title: /* i18n */ "Create Account", Step: SignUpStep },
  code: { title: /* i18n */ "Enter Your Code", Step: CodeStep },
  forgot: { title: /* i18n */ "Forgot Password", Step: ForgotStep },
  confirm: { title: /* i18n */ "Confirm Your Email", Step: ConfirmStep },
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
    <Dialog title={t(title)} onClose={onClose}>
      <div ref={content} className="pt-1">
        <Step email={step.email} goTo={goTo} onClose={onClose} />
      </div>
    </Dialog>
  )
}

function SignInStep(step: StepProps): ReactNode {
  const form = useSchemaForm({
    schema: loginSchema,
    defaultValues: { email: step.email ?? "", password: "" },
  })
  const signIn = useSignIn(
    (body: Login) => retryingApi("POST /store/account/sign-in", { body }),
    form,
    step,
  )
  return (
    <>
      <GoogleOption />
      <StepForm
        action={t("Sign In")}
        busy={signIn.isPending}
        form={form}
        onSubmit={signIn.mutate}
        other={{
          question: t("Don’t have an account?"),
          label: t("Sign up here"),
          onClick: () => step.goTo({ name: "signup" }),
        }}
      >
        <EmailField />
        <PasswordField field="password" label={t("Password")} autoComplete="current-password" />
        <p className="-me-2 -mt-4 mb-1 text-end">
          <Button
            variant="ghost"
            size="compact"
            onClick={() => step.goTo({ name: "forgot", email: form.getValues("email") })}
          >
            {t("Forgot password?")}
          </Button>
        </p>
      </StepForm>
    </>
  )
}

function SignUpStep(step: StepProps): ReactNode {
  const form = useSchemaForm({
    schema: signUpSchema,
    defaultValues: { username: "", email: "", password: "", repeated: "" },
  })
  const send = (body: SignUp): Promise<SignInResult> =>
    retryingApi("POST /store/account/sign-up", { body })
  const signUp = useSignIn(send, form, step, true)
  return (
    <>
      <GoogleOption />
      <StepForm
        action={t("Create Account")}
        busy={signUp.isPending}
        form={form}
        onSubmit={ifRepeated(signUp.mutate)}
        other={{
          question: t("Already have an account?"),
          label: t("Sign in here"),
          onClick: () => step.goTo({ name: "login" }),
        }}
      >
        <Field
          field="username"
          label={t("Username")}
          required
          // It becomes the full name. A password manager must not take it for the login.
          name="name"
          autoComplete="name"
          maxLength={CUSTOMER_FIELD_LENGTHS.name}
        />
        <EmailField />
        <NewPasswordFields label={t("Password")} />
      </StepForm>
    </>
  )
}

function CodeStep(step: StepProps): ReactNode {
  const form = useSchemaForm({
    schema: codeSchema,
    defaultValues: { code: "" },
  })
  const verify = useSignIn(
    (body: { code: string }) => retryingApi("POST /store/account/code", { body }),
    form,
    step,
  )
  return (
    <StepForm
      action={t("Verify")}
      busy={verify.isPending}
      form={form}
      onSubmit={verify.mutate}
      other={{
        question: t("Code not accepted?"),
        label: t("Start Again"),
        onClick: () => step.goTo({ name: "login", email: step.email }),
      }}
    >
      <p className="text-muted">
        {t("Enter the code from your authenticator app, or one of your recovery codes.")}
      </p>
      <Field
        field="code"
        rule={(code) => !code && t("Enter the code.")}
        label={t("Code")}
        required
        dir="ltr"
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
      />
    </StepForm>
  )
}

const WELCOME = {
  title: /* i18n */ "Welcome back!",
  description: /* i18n */ "You have successfully logged in.",
}

/** Sends one of the dialog's forms, and leads on to whatever the server asks for next. */
function useSignIn<Body extends object>(
  send: (body: Body) => Promise<SignInResult>,
  form: IssueDisplay,
  { email, goTo, onClose }: StepProps,
  isNew = false,
): UseMutationResult<SignInResult, Error, Body> {
  const client = useQueryClient()

  return useMutation({
    mutationFn: send,
    onSuccess(result, body) {
      if ("account" in result) {
        setAccount(client, result.account)
        showToast(
          isNew ? { title: t("Account Created!"), description: t("You are signed in.") } : WELCOME,
        )
        return onClose()
      }
      goTo({
        name: result.next === "enter_code" ? "code" : "confirm",
        email: "email" in body ? String(body.email) : email,
      })
      if (!isNew) return
      showToast({
        title: t("Account Created!"),
        description: t("Please check your email to confirm your account."),
      })
    },
    onError: (error) =>
      form.showIssues(error) || showFailure(isNew ? t("Signup Error") : t("Login Error"), error),
    // The cache would otherwise keep the password for minutes after the dialog has closed.
    gcTime: 0,
  })
}

interface StepFormProps<Values extends FieldValues> extends Omit<FormProps<Values>, "busyLabel"> {
  /** The way to another step, under the button. */
  other: { question: string; label: string; onClick: () => void }
}

function StepForm<Values extends FieldValues>({
  other,
  ...form
}: StepFormProps<Values>): ReactNode {
  return (
    <>
      <Form busyLabel={t("Please wait...")} {...form} />
      <p className="mt-2 -mb-2 text-center text-sm text-muted">
        {other.question}
        <Button variant="ghost" size="compact" disabled={form.busy} onClick={other.onClick}>
          {other.label}
        </Button>
      </p>
    </>
  )
}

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
      <EmailField />
    </StepForm>
  )
}

function ForgotStep(step: StepProps): ReactNode {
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

function ConfirmStep(step: StepProps): ReactNode {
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
