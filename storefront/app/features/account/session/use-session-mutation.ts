import { useMutation, useQueryClient, type UseMutationResult } from "@tanstack/react-query"
import { statusOf, type Api } from "~/lib/api"
import { showFailure } from "~/ui/failure-toast"
import { showToast, type Toast } from "~/ui/toast"
import { useSessionApi } from "./use-session-api"

/** The title of the toast that says why a write failed, or another way to say so. */
export type Failure = string | ((error: Error) => void)

interface SessionMutation<Answer, Input> {
  send: (api: Api, input: Input) => Promise<Answer>
  failure: Failure
  onSuccess: (answer: Answer) => unknown
}

const NO_ANSWER: Toast = {
  tone: "error",
  title: "No answer came",
  description: "It may have been saved. Check before you try again.",
}

export function useSessionMutation<Answer, Input = void>({
  send,
  failure,
  onSuccess,
}: SessionMutation<Answer, Input>): UseMutationResult<Answer, Error, Input> {
  const api = useSessionApi()
  const client = useQueryClient()
  return useMutation({
    mutationFn: (input) => send(api, input),
    onSuccess,
    onMutate: () => navigator.onLine,
    async onError(error, _, wasSent) {
      const status = statusOf(error)
      if (status === 401) return
      if (wasSent && (!status || status > 500)) {
        showToast(NO_ANSWER)
        // The form stays busy until the page shows what the shop has.
        await client.invalidateQueries()
      } else if (typeof failure === "string") showFailure(failure, error)
      else failure(error)
    },
  })
}
