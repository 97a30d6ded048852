import { useMutation, useQueryClient, type UseMutationResult } from "@tanstack/react-query"
import { t } from "#contract/language"
import { createApi, sendRetrying, statusOf, type Api } from "~/lib/api"
import type { IssueDisplay } from "~/lib/form"
import { showFailure, showToast } from "~/ui/toast"
import { setAccount } from "./account"
import { attempting, useEarlierAttempts } from "./attempts"

/** For calls that need a session: one that has ended signs the page out. */
export function useSessionApi(): Api {
  const inSession = useInSession()
  return createApi((path, init) => inSession(sendRetrying(path, init)))
}

/** The same, for writes: each finds out what became of it if its answer is lost. */
export function useAttemptingApi(): Api {
  const inSession = useInSession()
  useEarlierAttempts()
  return createApi(attempting((path, init) => inSession(sendRetrying(path, init))))
}

/** The same, for a call that the SDK doesn't make. */
export function useInSession(): <Answer>(call: Promise<Answer>) => Promise<Answer> {
  const client = useQueryClient()
  return async (call) => {
    try {
      return await call
    } catch (error) {
      if (statusOf(error) === 401) {
        setAccount(client, null)
        showToast({
          tone: "error",
          title: t("Your session has ended"),
          description: t("Sign in again."),
        })
      }
      throw error
    }
  }
}

/** The title of the toast that says why a write failed, or another way to say so. */
export type Failure = string | ((error: Error) => void)

export interface SessionMutation<Answer, Input> {
  send: (api: Api, input: Input) => Promise<Answer>
  /** Shows a refusal's issues beside their fields, in place of `failure`. */
  form?: IssueDisplay
  failure: Failure
  onSuccess: (answer: Answer) => unknown
}

export function useSessionMutation<Answer, Input = void>({
  send,
  form,
  failure,
  onSuccess,
}: SessionMutation<Answer, Input>): UseMutationResult<Answer, Error, Input> {
  const api = useAttemptingApi()
  return useMutation({
    mutationFn: (input) => send(api, input),
    onSuccess,
    onError(error) {
      if (statusOf(error) === 401 || form?.showIssues(error)) return
      if (typeof failure === "string") showFailure(failure, error)
      else failure(error)
    },
  })
}
