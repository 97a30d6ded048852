import { useQueryClient } from "@tanstack/react-query"
import { Archive, Download } from "lucide-react"
import type { ReactNode } from "react"
import { KEPT_DAYS, type BackupOverview, type BackupReason } from "#contract/backups"
import { formatShopTime } from "#contract/time"
import { useSessionMutation } from "~/entities/session/api"
import { countOf } from "~/lib/count-of"
import { LoadStatus } from "~/staff/queries"
import { ROW_LIST_CLASS } from "~/staff/styles"
import { Dialog } from "~/ui/dialog"
import { Form } from "~/ui/form"
import { showFailure, showToast } from "~/ui/toast"
import { BACKUPS_KEY, useBackups, Warnings } from "./server-warnings"
import { SettingRow } from "./setting-row"

export function BackupsRow(): ReactNode {
  const query = useBackups()
  const { data, dataUpdatedAt, isError } = query
  const last = data?.backups[0]
  const known = last ? `Last made ${ageOf(last.made_at, dataUpdatedAt)}` : "None yet"
  const unknown = isError ? "Could not be listed" : "Loading..."

  return (
    <SettingRow icon={Archive} title="Backups" facts={[data ? known : unknown]}>
      {(close) => (
        <Dialog title="Backups" onClose={close}>
          <LoadStatus of="the backups" query={query} />
          {data && <BackupList overview={data} />}
        </Dialog>
      )}
    </SettingRow>
  )
}

const REASONS: Record<BackupReason, string> = {
  nightly: "Nightly",
  "by-hand": "Made by hand",
  "before-upgrade": "Before an upgrade",
  "before-restore": "Before a restore",
}

function BackupList({ overview }: { overview: BackupOverview }): ReactNode {
  const { backups, making, off_site } = overview
  const client = useQueryClient()
  const refresh = (): Promise<void> => client.invalidateQueries({ queryKey: BACKUPS_KEY })
  const { mutate, isPending } = useSessionMutation({
    send: (api) => api("POST /admin/backups"),
    failure(error) {
      showFailure("No backup was made", error)
      void refresh()
    },
    async onSuccess({ backup }) {
      await refresh()
      if (backup.bytes > 0)
        showToast({ title: "Backup made", description: "Tap it to download it." })
    },
  })

  return (
    <Form
      action="Back Up Now"
      busyLabel="Backing up..."
      busy={isPending || Boolean(making)}
      onSubmit={() => mutate()}
    >
      <Warnings overview={overview} />
      <p className="text-muted">
        One is made at 3 every night, and kept on the server for {KEPT_DAYS} days.{" "}
        {off_site
          ? "Each is also copied, encrypted, to another place."
          : "None is copied off the server, so download one now and then."}{" "}
        Keep the file private: it holds your customers’ details and the shop’s keys.
      </p>
      {backups.length === 0 && <p className="font-medium">There is none yet.</p>}
      {backups.length > 0 && (
        <ul className={ROW_LIST_CLASS}>
          {backups.map(({ name, reason, made_at, bytes }) => (
            <li key={name}>
              <a
                href={`/admin/backups/${name}`}
                download
                className="flex min-h-16 items-center gap-3.5 px-4 py-2.5 -outline-offset-2 hover:bg-surface"
              >
                <span className="grow">
                  <span className="block font-medium">{formatShopTime(made_at)}</span>{" "}
                  <span className="block text-sm text-muted">
                    {REASONS[reason]} · {Math.max(0.1, bytes / 1e6).toFixed(1)} MB
                  </span>
                </span>
                <Download aria-label="Download" className="size-5 shrink-0" />
              </a>
            </li>
          ))}
        </ul>
      )}
    </Form>
  )
}

function ageOf(instant: string, now: number): string {
  const hours = Math.floor((now - Date.parse(instant)) / 3_600_000)
  if (hours < 1) return "within the last hour"
  return `${hours < 48 ? countOf(hours, "hour") : countOf(Math.floor(hours / 24), "day")} ago`
}
