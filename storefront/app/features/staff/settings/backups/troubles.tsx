import type { BackupOverview } from "#contract/backups"
import { TriangleAlert } from "lucide-react"
import type { ReactNode } from "react"
import { useAccount } from "~/features/account/session/use-account"
import { Notice } from "~/ui/notice"
import { useBackups } from "./use-backups"

interface Trouble {
  title: string
  cause: string
}

function troublesIn({ disk, failure, copy_failure }: BackupOverview): Trouble[] {
  const left = `It has ${Math.floor(disk.free_bytes / 1e6).toLocaleString("en")} MB left.`
  const troubles = [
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
  return troubles.flatMap((trouble) => trouble || [])
}

export function Troubles({ overview }: { overview: BackupOverview }): ReactNode {
  return troublesIn(overview).map(({ title, cause }) => (
    <Notice key={title} role="alert" tone="warning" icon={TriangleAlert} title={title}>
      <p className="wrap-anywhere">{cause} Tell whoever runs the server.</p>
    </Notice>
  ))
}

/** Above every page that an owner sees, for as long as something is wrong. */
export function ServerTroubles(): ReactNode {
  return useAccount().account?.role === "owner" && <OwnersTroubles />
}

function OwnersTroubles(): ReactNode {
  const { data } = useBackups()
  if (!data || troublesIn(data).length === 0) return null
  return (
    <aside aria-label="The server" className="mx-auto w-full max-w-3xl space-y-2 px-4 pt-4">
      <Troubles overview={data} />
    </aside>
  )
}
