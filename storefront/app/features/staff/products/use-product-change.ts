import { useMutation, useQueryClient } from "@tanstack/react-query"
import { useEffect, useEffectEvent } from "react"
import { attempting, useEarlierAttempts } from "~/features/account/session/attempts"
import { useSessionApi } from "~/features/account/session/use-session-api"
import type { Api } from "~/lib/api"
import { refreshShop } from "../refresh-shop"
import { STAFF_CATALOG_KEY } from "./product-api"

interface ProductChange<Answer, Input> {
  /** The product's id, or the name of a new one's draft. */
  subject: string
  send: (api: Api, input: Input) => Promise<Answer>
  onError: (error: Error, input: Input) => unknown
  onSuccess: (answer: Answer, input: Input) => void
  /** Runs after `onSuccess`, unless the dialog was left meanwhile. */
  onDone: (answer: Answer) => void
}

/** A write that is under way once at most, and shows in every list as soon as it is made. */
export function useProductChange<Answer, Input = void>(
  change: ProductChange<Answer, Input>,
): { start: (input: Input) => void; busy: boolean; done: boolean } {
  const api = attempting(useSessionApi())
  useEarlierAttempts()
  const client = useQueryClient()
  const mutationKey = ["product-change", change.subject]
  const { mutate, data, isPending, isSuccess } = useMutation({
    mutationKey,
    mutationFn: (input: Input) => change.send(api, input),
    onError: change.onError,
    onSuccess(answer, input) {
      change.onSuccess(answer, input)
      void refreshShop(client)
      void client.invalidateQueries({ queryKey: [STAFF_CATALOG_KEY] })
    },
  })

  const finish = useEffectEvent(change.onDone)
  useEffect(() => {
    if (isSuccess) finish(data)
  }, [isSuccess, data])

  return {
    start: (input) => client.isMutating({ mutationKey }) || mutate(input),
    busy: isPending,
    done: isSuccess,
  }
}
