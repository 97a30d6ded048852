import type { Login, SignInResult, SignUp } from "#contract/account"
import { useMutation, useQueryClient, type UseMutationResult } from "@tanstack/react-query"
import { patientApi } from "~/lib/patient-api"
import { showFailure } from "~/ui/failure-toast"
import { showToast } from "~/ui/toast"
import { setAccount } from "../session/account-query"
import type { StepProps } from "./open-login"

interface Bodies {
  "sign-in": Login
  "sign-up": SignUp
  code: { code: string }
}

const WELCOME = { title: "Welcome back!", description: "You have successfully logged in." }

/** Sends one of the dialog's forms, and leads on to whatever the server asks for next. */
export function useSignIn<Way extends keyof Bodies>(
  way: Way,
  { email, goTo, onClose }: StepProps,
): UseMutationResult<SignInResult, Error, Bodies[Way]> {
  const client = useQueryClient()
  const isNew = way === "sign-up"
  return useMutation({
    mutationFn: (body) =>
      patientApi<SignInResult>(`/store/account/${way}`, { method: "POST", body }),
    onSuccess(result) {
      if ("account" in result) {
        setAccount(client, result.account)
        showToast(
          isNew ? { title: "Account Created!", description: "You are signed in." } : WELCOME,
        )
        return onClose()
      }
      goTo({ name: result.next === "enter_code" ? "code" : "confirm", email })
      if (!isNew) return
      showToast({
        title: "Account Created!",
        description: "Please check your email to confirm your account.",
      })
    },
    onError: (error) => showFailure(isNew ? "Signup Error" : "Login Error", error),
    // The cache would otherwise keep the password for minutes after the dialog has closed.
    gcTime: 0,
  })
}
