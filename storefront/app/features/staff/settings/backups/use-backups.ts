import type { BackupOverview } from "#contract/backups"
import type { UseQueryResult } from "@tanstack/react-query"
import { useStaffQuery } from "../../use-staff-query"

export const BACKUPS_PATH = "/admin/backups"
export const BACKUPS_KEY = ["backups"]

const WHILE_MAKING_MS = 2000
const OTHERWISE_MS = 10 * 60_000

export function useBackups(): UseQueryResult<BackupOverview> {
  return useStaffQuery<BackupOverview>({
    queryKey: BACKUPS_KEY,
    path: BACKUPS_PATH,
    refetchInterval: ({ state }) => (state.data?.making ? WHILE_MAKING_MS : OTHERWISE_MS),
  })
}
