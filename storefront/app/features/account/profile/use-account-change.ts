import type { Account } from "#contract/account"
import type { FetchArgs } from "@medusajs/js-sdk"
import { useQueryClient, type UseMutationResult } from "@tanstack/react-query"
import { showToast } from "~/ui/toast"
import { accountQuery, setAccount } from "../session/account-query"
import { useSessionMutation, type Failure } from "../session/use-session-mutation"

export type AccountChange<Input> = UseMutationResult<{ account: Account }, Error, Input>

interface ChangeOptions<Input> {
  path: string
  request: (input: Input) => FetchArgs
  success: string
  failure: Failure
}

/** A write that answers with the account as it then stands. */
export function useAccountChange<Input = void>(change: ChangeOptions<Input>): AccountChange<Input> {
  const client = useQueryClient()
  return useSessionMutation({
    send: (api, input: Input) => api<{ account: Account }>(change.path, change.request(input)),
    failure: change.failure,
    onSuccess({ account }) {
      // A slow upload may end after its owner has signed out.
      if (client.getQueryData(accountQuery.queryKey)?.id !== account.id) return
      setAccount(client, account)
      showToast({ title: change.success })
    },
  })
}
