import type { UseQueryResult } from "@tanstack/react-query"
import { TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import type { BackupOverview } from "#contract/backups"
import { useAccount } from "~/entities/session/account"
import { useStaffQuery } from "~/staff/queries"
import { Notice } from "~/ui/notice"

export const BACKUPS_KEY = ["backups"]

const WHILE_MAKING_MS = 2000
const OTHERWISE_MS = 10 * 60_000

export function useBackups(): UseQueryResult<BackupOverview> {
  return useStaffQuery<BackupOverview>({
    queryKey: BACKUPS_KEY,
    read: (api) => api("GET /admin/backups"),
    refetchInterval: ({ state }) => (state.data?.making ? WHILE_MAKING_MS : OTHERWISE_MS),
  })
}

interface ServerWarning {
  title: string
  cause: string
}

function warningsIn({ disk, failure, copy_failure }: BackupOverview): ServerWarning[] {
  const left = `It has ${Math.floor(disk.free_bytes / 1e6).toLocaleString("en")} MB left.`
  const warnings = [
    disk.state === "full" && {
      title: "The server’s disk is full: no order can be taken",
      cause: left,
    },
    disk.state === "low" && {
      title: "The server’s disk is nearly full",
      cause: `${left} When it is full, no order can be taken.`,
    },
    failure && { title: "Backups are failing", cause: failure },
    copy_failure && { title: "Backups are not being copied off the server", cause: copy_failure },
  ]
  return warnings.flatMap((warning) => warning || [])
}

export function Warnings({ overview }: { overview: BackupOverview }): ReactNode {
  return warningsIn(overview).map(({ title, cause }) => (
    <Notice key={title} role="alert" tone="warning" icon={TriangleAlert} title={title}>
      <p className="wrap-anywhere">{cause} Tell whoever runs the server.</p>
    </Notice>
  ))
}

/** Above every page that an owner sees, for as long as something is wrong. */
export function ServerWarnings(): ReactNode {
  return useAccount().account?.role === "owner" && <OwnersWarnings />
}

function OwnersWarnings(): ReactNode {
  const { data } = useBackups()
  if (!data || warningsIn(data).length === 0) return null
  return (
    <aside aria-label="The server" className="mx-auto w-full max-w-3xl space-y-2 px-4 pt-4">
      <Warnings overview={data} />
    </aside>
  )
}
