import { useMutation, type UseMutationResult } from "@tanstack/react-query"
import { statusOf, type Api } from "~/lib/api"
import { showFailure } from "~/ui/failure-toast"
import { attempting, useEarlierAttempts } from "./attempts"
import { useSessionApi } from "./use-session-api"

/** The title of the toast that says why a write failed, or another way to say so. */
export type Failure = string | ((error: Error) => void)

interface SessionMutation<Answer, Input> {
  send: (api: Api, input: Input) => Promise<Answer>
  failure: Failure
  onSuccess: (answer: Answer) => unknown
}

export function useSessionMutation<Answer, Input = void>({
  send,
  failure,
  onSuccess,
}: SessionMutation<Answer, Input>): UseMutationResult<Answer, Error, Input> {
  const api = attempting(useSessionApi())
  useEarlierAttempts()
  return useMutation({
    mutationFn: (input) => send(api, input),
    onSuccess,
    onError(error) {
      if (statusOf(error) === 401) return
      if (typeof failure === "string") showFailure(failure, error)
      else failure(error)
    },
  })
}
