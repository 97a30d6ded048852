import type { TeamMember } from "#contract/account"
import type { FetchArgs } from "@medusajs/js-sdk"
import { useQueryClient, type UseMutationResult, type UseQueryResult } from "@tanstack/react-query"
import { accountQuery } from "~/features/account/session/account-query"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { useStaffQuery } from "../use-staff-query"

const PATH = "/admin/team"
const queryKey = ["team"]

export function useTeam(): UseQueryResult<{ members: TeamMember[] }> {
  return useStaffQuery({ queryKey, path: PATH })
}

interface TeamChange<Answer> extends Pick<FetchArgs, "method" | "body"> {
  /** Under `/admin/team`. */
  path?: string
  failure: string
  onDone: (answer: Answer) => void
}

export function useTeamChange<Answer>(
  change: TeamChange<Answer>,
): UseMutationResult<Answer, Error, void> {
  const { path = "", method = "POST", body, failure, onDone } = change
  const client = useQueryClient()
  return useSessionMutation({
    send: (api) => api<Answer>(PATH + path, { method, body }),
    failure,
    async onSuccess(answer) {
      onDone(answer)
      // Owners who step down or leave may no longer ask for the team.
      await client.invalidateQueries(accountQuery)
      const stillOwner = client.getQueryData(accountQuery.queryKey)?.role === "owner"
      if (stillOwner) await client.invalidateQueries({ queryKey })
      else client.removeQueries({ queryKey })
    },
  })
}
