import type { Account } from "#contract/account"
import { queryOptions, type QueryClient } from "@tanstack/react-query"
import { patientApi } from "~/lib/patient-api"

/** `null` is the server's word that nobody is signed in. A failed call changes nothing. */
export const accountQuery = queryOptions({
  queryKey: ["account"],
  queryFn: async () => (await patientApi<{ account: Account | null }>("/store/account")).account,
  retry: false,
})

export function setAccount(client: QueryClient, account: Account | null): void {
  // An answer that is still on its way tells of the time before.
  void client.cancelQueries(accountQuery, { revert: false })
  client.setQueryData(accountQuery.queryKey, account)
}
