import { useMutation, useQueryClient, type UseMutationResult } from "@tanstack/react-query"
import { useEffect, useRef, useState, type ComponentType, type ReactNode } from "react"
import type { Login, SignInResult, SignUp } from "#contract/account"
import { t } from "#contract/language"
import { CUSTOMER_FIELD_LENGTHS } from "#contract/limits"
import { codeSchema, loginSchema, signUpSchema } from "#contract/schemas/accounts"
import { setAccount, type LoginStep } from "~/entities/session/account"
import { retryingApi } from "~/lib/api"
import { useSchemaForm, type IssueDisplay } from "~/lib/form"
import { useBackToClose } from "~/lib/use-back-to-close"
import { Button } from "~/ui/button"
import { Dialog } from "~/ui/dialog"
import { EmailField, Field } from "~/ui/form"
import { showFailure, showToast } from "~/ui/toast"
import { ifRepeated, NewPasswordFields, PasswordField } from "./fields"
import { GoogleOption } from "./google-option"
import { ConfirmStep, ForgotStep } from "./link-requests"
import { StepForm, type StepProps } from "./login-step"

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
  const { dismiss, dismissThen } = useBackToClose(onClose)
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
    <Dialog title={t(title)} onClose={dismiss}>
      <div ref={content} className="pt-1">
        <Step email={step.email} goTo={goTo} dismissThen={dismissThen} />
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
  { email, goTo, dismissThen }: StepProps,
  isNew = false,
): UseMutationResult<SignInResult, Error, Body> {
  const client = useQueryClient()

  return useMutation({
    mutationFn: send,
    onSuccess(result, body) {
      if ("account" in result) {
        return dismissThen(() => {
          setAccount(client, result.account)
          showToast(
            isNew
              ? { title: t("Account Created!"), description: t("You are signed in.") }
              : WELCOME,
          )
        })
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
