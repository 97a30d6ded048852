import { Archive } from "lucide-react"
import type { ReactNode } from "react"
import { Sheet } from "~/ui/sheet"
import { LoadStatus } from "../../load-status"
import { SettingRow } from "../setting-row"
import { ageOf } from "./age"
import { BackupList } from "./backup-list"
import { useBackups } from "./use-backups"

export function BackupsRow(): ReactNode {
  const query = useBackups()
  const { data, dataUpdatedAt, isError } = query
  const last = data?.backups[0]
  const known = last ? `Last made ${ageOf(last.made_at, dataUpdatedAt)}` : "None yet"
  const unknown = isError ? "Could not be listed" : "Loading..."

  return (
    <SettingRow icon={Archive} title="Backups" facts={[data ? known : unknown]}>
      {(close) => (
        <Sheet title="Backups" onClose={close}>
          <LoadStatus of="the backups" query={query} />
          {data && <BackupList overview={data} />}
        </Sheet>
      )}
    </SettingRow>
  )
}
