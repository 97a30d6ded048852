import type { Backup } from "#contract/backups"
import { useQuery } from "@tanstack/react-query"
import { Archive } from "lucide-react"
import { useState, type ReactNode } from "react"
import { useSessionApi } from "~/features/account/session/use-session-api"
import { LoadingRows } from "~/ui/loading-rows"
import { RetryNotice } from "~/ui/retry-notice"
import { Sheet } from "~/ui/sheet"
import { SettingRow } from "../../setting-row"
import { ageOf } from "./age"
import { BackupList, BACKUPS_PATH } from "./backup-list"

export function BackupsRow(): ReactNode {
  const [open, setOpen] = useState(false)
  const api = useSessionApi()
  const { data, dataUpdatedAt, isError, refetch } = useQuery({
    queryKey: ["settings-backups"],
    queryFn: async () => (await api<{ backups: Backup[] }>(BACKUPS_PATH)).backups,
    staleTime: 0,
    retry: false,
  })
  const [last] = data ?? []
  const known = last ? `Last made ${ageOf(last.made_at, dataUpdatedAt)}` : "None yet"
  const unknown = isError ? "Could not be listed" : "Loading..."

  return (
    <SettingRow
      icon={Archive}
      title="Backups"
      facts={[data ? known : unknown]}
      onOpen={() => setOpen(true)}
    >
      {open && (
        <Sheet title="Backups" onClose={() => setOpen(false)}>
          {data && <BackupList backups={data} now={dataUpdatedAt} />}
          {!data && !isError && <LoadingRows label="Loading the backups..." />}
          {!data && isError && <RetryNotice title="Could not list the backups" onRetry={refetch} />}
        </Sheet>
      )}
    </SettingRow>
  )
}
