import { KEPT_DAYS, type Backup, type BackupOverview, type BackupReason } from "#contract/backups"
import { useQueryClient } from "@tanstack/react-query"
import { Download } from "lucide-react"
import type { ReactNode } from "react"
import { useSessionMutation } from "~/features/account/session/use-session-mutation"
import { formatShopTime } from "~/features/orders/shop-time"
import { Form } from "~/ui/form"
import { showFailure } from "~/ui/failure-toast"
import { showToast } from "~/ui/toast"
import { ROW_LIST_CLASS } from "../../row-list"
import { Troubles } from "./troubles"
import { BACKUPS_KEY, BACKUPS_PATH } from "./use-backups"

const REASONS: Record<BackupReason, string> = {
  nightly: "Nightly",
  "by-hand": "Made by hand",
  "before-upgrade": "Before an upgrade",
  "before-restore": "Before a restore",
}

export function BackupList({ overview }: { overview: BackupOverview }): ReactNode {
  const { backups, making, off_site } = overview
  const client = useQueryClient()
  const refresh = (): Promise<void> => client.invalidateQueries({ queryKey: BACKUPS_KEY })
  const { mutate, isPending } = useSessionMutation({
    send: (api) => api<{ backup: Backup }>(BACKUPS_PATH, { method: "POST" }),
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
      <Troubles overview={overview} />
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
                href={`${BACKUPS_PATH}/${name}`}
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
