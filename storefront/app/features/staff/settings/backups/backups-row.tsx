import type { Backup } from "#contract/backups"
import { Archive } from "lucide-react"
import type { ReactNode } from "react"
import { Sheet } from "~/ui/sheet"
import { LoadStatus } from "../../load-status"
import { useStaffQuery } from "../../use-staff-query"
import { SettingRow } from "../setting-row"
import { ageOf } from "./age"
import { BackupList, BACKUPS_PATH } from "./backup-list"

export function BackupsRow(): ReactNode {
  const query = useStaffQuery<{ backups: Backup[] }>({ queryKey: ["backups"], path: BACKUPS_PATH })
  const { data, dataUpdatedAt, isError } = query
  const last = data?.backups[0]
  const known = last ? `Last made ${ageOf(last.made_at, dataUpdatedAt)}` : "None yet"
  const unknown = isError ? "Could not be listed" : "Loading..."

  return (
    <SettingRow icon={Archive} title="Backups" facts={[data ? known : unknown]}>
      {(close) => (
        <Sheet title="Backups" onClose={close}>
          <LoadStatus of="the backups" query={query} />
          {data && <BackupList {...data} now={dataUpdatedAt} />}
        </Sheet>
      )}
    </SettingRow>
  )
}
