import { KEPT_DAYS, type Backup, type BackupReason } from "#contract/backups"
import { Download } from "lucide-react"
import type { ReactNode } from "react"
import { formatShopTime } from "~/features/orders/shop-time"
import { ROW_LIST_CLASS } from "../../row-list"
import { hoursSince } from "./age"

export const BACKUPS_PATH = "/admin/backups"

/** A day, and time for the night's backup to be tried twice. */
const OVERDUE_HOURS = 26

const REASONS: Record<BackupReason, string> = {
  nightly: "Nightly",
  "before-upgrade": "Before an upgrade",
  "before-restore": "Before a restore",
}

export function BackupList({ backups, now }: { backups: Backup[]; now: number }): ReactNode {
  const [last] = backups
  return (
    <div className="space-y-4">
      <p className="text-muted">
        One is made at 3 every night, and kept on the server for {KEPT_DAYS} days. Download one now
        and then, and keep it private: it holds your customers’ details and the shop’s keys.
      </p>
      {last && hoursSince(last.made_at, now) >= OVERDUE_HOURS && (
        <p className="font-medium text-warning">
          Last night’s backup is missing. The server’s log has the cause.
        </p>
      )}
      {!last && <p className="font-medium">The first will be made tonight.</p>}
      {last && (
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
    </div>
  )
}
